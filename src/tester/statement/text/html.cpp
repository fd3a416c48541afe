#include "tester/statement/text/html.hpp"

#include <gumbo.h>

#include <algorithm>
#include <memory>
#include <span>

#include "core/text/text.hpp"
#include "tester/spec/spec.hpp"
#include "tester/statement/text/pattern.hpp"

namespace quod::format {

namespace {

constexpr int deepest_element = 400;

std::string_view attribute(const GumboElement& element, const char* name) {
  const GumboAttribute* found = gumbo_get_attribute(&element.attributes, name);
  return found != nullptr ? found->value : "";
}

/// A drawing of a formula whose TeX stands beside it, or no part of the statement.
bool is_hidden(const GumboElement& element) {
  return has(attribute(element, "class"),
             R"(\b(katex-html|MathJax\w*|btn|input-output-copier|copy-button)\b)") ||
         has(gumbo_normalized_tagname(element.tag), "^(head|style|nav|button|mrow|footer)$") ||
         (element.tag == GUMBO_TAG_SCRIPT && !attribute(element, "type").starts_with("math/tex"));
}

std::string marked_up(const GumboElement& element, const std::string& inside, bool in_code) {
  const std::string_view tag = gumbo_normalized_tagname(element.tag);
  const std::string_view classes = attribute(element, "class");
  if (tag == "var" || tag == "script" || attribute(element, "encoding") == "application/x-tex") {
    return inside.find('$') == std::string::npos ? concat('$', inside, '$') : inside;
  }
  if (tag == "sub" || tag == "sup") {
    return concat(tag == "sub" ? "_{" : "^{", inside, '}');
  }
  if (in_code) {
    return tag == "br" || tag == "div" ? inside + '\n' : inside;
  }
  if (tag == "pre") {
    return concat("\n```\n", inside, inside.ends_with('\n') ? "" : "\n", "```\n");
  }
  if (tag == "code" || tag == "tt" || classes == "tex-font-style-tt") {
    return concat('`', inside, '`');
  }
  if (has(tag, "^h[1-6]$") || classes == "section-title" || classes == "title") {
    return concat("\n# ", rewritten(inside, R"(\s+)", " "), '\n');
  }
  if (tag == "li") {
    return concat("\n- ", inside, '\n');
  }
  const bool is_block =
      has(tag, "^(p|div|br|tr|section|ul|ol|table)$") && classes != "property-title";
  return is_block ? concat("\n\n", inside, "\n\n") : inside;
}

std::string text_of(const GumboNode& node, bool in_code, int depth) {
  // NOLINTBEGIN(cppcoreguidelines-pro-type-union-access): the library's node is a tagged union.
  if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE) {
    return in_code ? node.v.text.text : rewritten(node.v.text.text, R"(\s+)", " ");
  }
  if (node.type != GUMBO_NODE_ELEMENT || is_hidden(node.v.element)) {
    return "";
  }
  const GumboElement& element = node.v.element;
  // NOLINTEND(cppcoreguidelines-pro-type-union-access)
  if (depth > deepest_element) {
    throw FormatError{concat(" the page is nested more than ", deepest_element, " elements deep")};
  }
  std::string inside;
  for (const void* child : std::span{element.children.data, element.children.length}) {
    inside += text_of(*static_cast<const GumboNode*>(child),
                      in_code || element.tag == GUMBO_TAG_PRE, depth + 1);
  }
  return marked_up(element, inside, in_code);
}

}  // namespace

std::string markdown_of_html(const std::string& page) {
  // The parser's time grows with the square of the depth, which the number of tags bounds.
  constexpr std::ptrdiff_t most_tags = 40'000;
  if (std::ranges::count(page, '<') > most_tags) {
    throw FormatError{concat(" the page has more than ", most_tags, " tags")};
  }
  GumboOptions options = kGumboDefaultOptions;
  options.max_errors = 0;
  const auto destroy = [&](GumboOutput* output) { gumbo_destroy_output(&options, output); };
  const std::unique_ptr<GumboOutput, decltype(destroy)> parsed{
      gumbo_parse_with_options(&options, page.data(), page.size()), destroy};
  return rewritten(text_of(*parsed->root, false, 0), R"(\n +([^\d\s]))", "\n\\1");
}

}  // namespace quod::format
