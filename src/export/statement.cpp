#include "export/statement.hpp"

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <memory>
#include <stdexcept>
#include <string_view>
#include <utility>
#include <vector>

#include "catalog/catalog.hpp"
#include "core/text/lines.hpp"
#include "core/text/strings.hpp"
#include "core/text/text.hpp"
#include "picture/html.hpp"
#include "tester/statement/text/pattern.hpp"
#include "tester/toolchain/program.hpp"

namespace quod {
namespace {

using MarkdownTree = std::unique_ptr<cmark_node, decltype(&cmark_node_free)>;

std::vector<cmark_node*> children_of(cmark_node* parent) {
  std::vector<cmark_node*> children;
  for (cmark_node* child = cmark_node_first_child(parent); child != nullptr;
       child = cmark_node_next(child)) {
    children.push_back(child);
  }
  return children;
}

/// Empty for a null node, and for a node that holds only other nodes.
std::string_view literal_of(cmark_node* node) {
  const char* literal = cmark_node_get_literal(node);
  return literal == nullptr ? "" : literal;
}

/// The word after a code block's opening fence.
std::string_view label_of(cmark_node* block) {
  const char* label = cmark_node_get_fence_info(block);
  return label == nullptr ? "" : label;
}

bool is_sample(cmark_node* block) {
  return label_of(block) == "input" || label_of(block) == "output";
}

/// A statement indents a formula, which Markdown parses as code without a fence.
bool is_formula(cmark_node* block) {
  int length = 0;
  int offset = 0;
  char fence = 0;
  return cmark_node_get_type(block) == CMARK_NODE_CODE_BLOCK &&
         cmark_node_get_fenced(block, &length, &offset, &fence) == 0;
}

std::string_view code_of(cmark_node* block) {
  return literal_of(block).substr(0, literal_of(block).size() - 1);  // Without the last line end.
}

/// Without the title, and without the paragraphs that start with "Beyond the contest".
MarkdownTree parse_statement(const Entry& entry) {
  cmark_gfm_core_extensions_ensure_registered();
  const std::unique_ptr<cmark_parser, decltype(&cmark_parser_free)> parser{
      cmark_parser_new(CMARK_OPT_DEFAULT), cmark_parser_free};
  cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension("table"));
  const std::string_view markdown = problem_file(entry, "statement.md");
  cmark_parser_feed(parser.get(), markdown.data(), markdown.size());
  MarkdownTree tree{cmark_parser_finish(parser.get()), cmark_node_free};
  for (cmark_node* block : children_of(tree.get())) {
    if (cmark_node_get_heading_level(block) == 1 ||
        literal_of(cmark_node_first_child(block)).starts_with("Beyond the contest")) {
      cmark_node_free(block);
    }
  }
  return tree;
}

/// The caller owns the node until it is put into a tree.
cmark_node* new_node(cmark_node_type type, cmark_node* child) {
  cmark_node* node = cmark_node_new(type);
  cmark_node_append_child(node, child);
  return node;
}

cmark_node* new_text(std::string_view text) {
  cmark_node* node = cmark_node_new(CMARK_NODE_TEXT);
  cmark_node_set_literal(node, std::string{text}.c_str());
  return node;
}

std::string html_of(const MarkdownTree& tree) {
  const std::unique_ptr<char, decltype(&std::free)> html{
      cmark_render_html(tree.get(), CMARK_OPT_DEFAULT, nullptr), std::free};
  return html.get();
}

struct LatexSign {
  std::string_view plain;
  std::string_view latex;
  /// Whether it applies to the number after it.
  bool takes_number = false;
};

constexpr std::string_view minus_sign = "−";

constexpr auto latex_signs = std::to_array<LatexSign>({
    {"≤", R"(\(\le\))"},     {"≥", R"(\(\ge\))"},     {"≠", R"(\(\ne\))"},
    {"±", R"(\(\pm\))"},     {"×", R"(\(\times\))"},  {"·", R"(\(\cdot\))"},
    {"⟨", R"(\(\langle\))"}, {"⟩", R"(\(\rangle\))"}, {minus_sign, R"(\(-\))"},
    {"<", R"(\(<\))"},       {">", R"(\(>\))"},       {"|", R"(\(|\))"},
    {"²", R"(\({}^2\))"},    {"³", R"(\({}^3\))"},    {"…", R"(\ldots{})"},
    {"#", R"(\#)"},          {"$", R"(\$)"},          {"%", R"(\%)"},
    {"&", R"(\&)"},          {"_", R"(\_)"},          {"{", R"(\{)"},
    {"}", R"(\})"},          {"~", R"(\(\sim\))"},    {"\\", R"(\textbackslash{})"},
    {"^", "{}^", true},      {"√", R"(\sqrt)", true},
});

/// Moves the integer at the start of the text into LaTeX's spelling.
std::string take_number(std::string_view& text) {
  const bool negative = text.starts_with(minus_sign);
  text.remove_prefix(negative ? minus_sign.size() : 0);
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  return concat(negative ? "-" : "", digits);
}

/// Pure ASCII, so that any TeX engine takes it.
std::string latex_escaped(std::string_view text) {
  std::string latex;
  while (!text.empty()) {
    const auto* sign = std::ranges::find_if(
        latex_signs, [&](const LatexSign& known) { return text.starts_with(known.plain); });
    if (sign != latex_signs.end()) {
      text.remove_prefix(sign->plain.size());
      latex += sign->takes_number ? concat("\\(", sign->latex, '{', take_number(text), "}\\)")
                                  : std::string{sign->latex};
    } else if (static_cast<unsigned char>(text.front()) < 0x80) {
      latex += text.front();
      text.remove_prefix(1);
    } else {
      throw std::logic_error{concat("no LaTeX is known for the first sign of ", in_quotes(text))};
    }
  }
  return latex;
}

/// Takes any text. A sign that it does not know stays UTF-8, and ^ and √ take no number.
std::string latex_literal(std::string_view text) {
  std::string latex;
  while (!text.empty()) {
    const auto* sign = std::ranges::find_if(
        latex_signs, [&](const LatexSign& known) { return text.starts_with(known.plain); });
    if (sign == latex_signs.end()) {
      // Two hyphens would be set as one dash.
      append(latex, text.front(), text.starts_with("--") ? "{}" : "");
    } else if (sign->takes_number) {
      latex += sign->plain == "^" ? R"(\textasciicircum{})" : R"(\(\surd\))";
    } else {
      latex += sign->latex;
    }
    text.remove_prefix(sign == latex_signs.end() ? 1 : sign->plain.size());
  }
  return latex;
}

/// Empty unless it is plain mathematics, which cannot read a file or leave its place.
std::optional<std::string> latex_formula(std::string formula) {
  const std::string bare = format::rewritten(formula, R"(\\[\\{}])", "");
  if (std::ranges::count(bare, '{') != std::ranges::count(bare, '}') ||
      format::has(
          bare,
          R"(\^\^|\\(input|include|write|read|open|[egx]?def|let|csname|catcode|[a-z]*command)(?:[^a-z]|$|in|out)|\{document\})")) {
    return std::nullopt;
  }
  for (const LatexSign& sign : latex_signs) {
    if (static_cast<unsigned char>(sign.plain.front()) >= 0x80) {
      formula = replaced(std::move(formula), sign.plain,
                         format::rewritten(std::string{sign.latex}, R"(\\[()])", " "));
    }
  }
  formula = format::rewritten(std::move(formula), R"(\n\s*\n)", "\n");
  // MathJax has these, and LaTeX does not.
  formula = format::rewritten(std::move(formula), R"(\\lt([^a-zA-Z]|$))", R"(<\1)");
  formula = format::rewritten(std::move(formula), R"(\\gt([^a-zA-Z]|$))", R"(>\1)");
  return format::rewritten(std::move(formula), R"((^|[^\\])([%#]))", R"(\1\\\2)");
}

/// As Markdown's dialects have it, "$5 or $6" is no formula, and neither is what code holds.
std::string latex_with_formulas(std::string_view text) {
  constexpr std::string_view formulas =
      R"(`[^`\n]*`|\\\$|\$\$\$([^$]+)\$\$\$|\$\$([^$]+)\$\$|\\\[((?s:.+?))\\\]|\\\((.+?)\\\)|\$((?:[^$\n\\]|\\.)+)\$)";
  std::string latex;
  std::size_t done = 0;
  for (std::size_t from = 0; const auto found = format::find(text, formulas, from);) {
    const std::string& inside = found->groups[5];
    const bool is_price =
        !inside.empty() && is_digit(inside.front()) &&
        (inside.back() == ' ' || (found->end < text.size() && is_digit(text[found->end])));
    from = is_price ? found->start + 1 : found->end;
    const std::string whole = found->filled(R"(\1\2\3\4\5)");
    if (const auto formula = whole.empty() || is_price ? std::nullopt : latex_formula(whole)) {
      const bool is_display = !found->filled(R"(\2\3)").empty();
      append(latex, latex_literal(text.substr(done, found->start - done)), is_display ? "\\[" : "$",
             *formula, is_display ? "\\]" : "$");
      done = found->end;
    }
  }
  return latex + latex_literal(text.substr(done));
}

[[noreturn]] void fail_without_latex(cmark_node* node) {
  throw std::logic_error{concat("no LaTeX is known for ", cmark_node_get_type_string(node))};
}

/// The contents of a paragraph, a heading or a table cell.
std::string latex_prose(cmark_node* parent) {
  std::string latex;
  for (cmark_node* node : children_of(parent)) {
    const cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_TEXT) {
      latex += latex_escaped(literal_of(node));
    } else if (type == CMARK_NODE_CODE) {
      append(latex, "\\texttt{", latex_escaped(literal_of(node)), '}');
    } else if (type == CMARK_NODE_SOFTBREAK) {
      latex += '\n';
    } else {
      fail_without_latex(node);
    }
  }
  return latex;
}

std::string latex_environment(std::string_view name, std::string_view body) {
  return concat("\\begin{", name, "}\n", body, "\n\\end{", name, '}');
}

std::string latex_table(cmark_node* table) {
  const std::string columns(cmark_gfm_extensions_get_table_columns(table), 'l');
  std::string latex = concat("\\begin{tabular}{", columns, "}\n");
  for (cmark_node* row : children_of(table)) {
    for (cmark_node* cell : children_of(row)) {
      append(latex, latex_prose(cell), cmark_node_next(cell) == nullptr ? " \\\\" : " & ");
    }
    latex += row == cmark_node_first_child(table) ? " \\hline\n" : "\n";
  }
  return latex_environment("center", latex + "\\end{tabular}");
}

std::string latex_list(cmark_node* list) {
  std::vector<std::string> lines;
  for (cmark_node* item : children_of(list)) {
    for (cmark_node* paragraph : children_of(item)) {
      lines.push_back(concat(paragraph == cmark_node_first_child(item) ? "\\item " : "\n",
                             latex_prose(paragraph)));
    }
  }
  return latex_environment("itemize", joined(lines, "\n"));
}

std::string latex_block(cmark_node* block) {
  const std::string_view type = cmark_node_get_type_string(block);
  if (type == "heading") {
    // The judge prints the sample itself, so only a remark on it is left under "Example".
    const std::string title = latex_prose(block);
    return concat("\\section*{", title == "Example" ? "About the sample" : title, '}');
  }
  if (type == "code_block") {
    return is_formula(block) ? latex_environment("center", latex_escaped(code_of(block)))
                             : latex_environment("verbatim", code_of(block));
  }
  if (type == "list") {
    return latex_list(block);
  }
  if (type == "table") {
    return latex_table(block);
  }
  if (type != "paragraph") {
    fail_without_latex(block);
  }
  return latex_prose(block);
}

}  // namespace

std::string sample_input_of(const Entry& entry) {
  const MarkdownTree tree = parse_statement(entry);
  const std::vector<cmark_node*> blocks = children_of(tree.get());
  const auto sample = std::ranges::find(blocks, "input", label_of);
  return std::string{literal_of(blocks.at(sample - blocks.begin()))};
}

std::string latex_statement(const Entry& entry) {
  const MarkdownTree tree = parse_statement(entry);
  std::vector<cmark_node*> blocks = children_of(tree.get());
  std::erase_if(blocks, is_sample);
  if (cmark_node_get_type(blocks.back()) == CMARK_NODE_HEADING) {
    blocks.pop_back();
  }
  std::string latex = concat("\\problemname{", latex_escaped(entry.facts().title), "}\n");
  for (cmark_node* block : blocks) {
    append(latex, '\n', latex_block(block), '\n');
  }
  return latex;
}

std::string latex_of_text(std::string_view title, std::string_view text, bool is_markdown) {
  std::string latex = concat("\\problemname{", latex_with_formulas(title), "}\n");
  std::string_view fence;
  // A displayed formula may take several lines.
  std::string prose;
  const auto end_prose = [&] { latex += latex_with_formulas(std::exchange(prose, "")); };
  for (const std::string_view line : lines_of(text)) {
    const std::size_t marks = line.find_first_not_of('#');
    if (!fence.empty()) {
      const bool closes = line.starts_with(fence);
      append(latex, closes ? "\\end{verbatim}" : replaced(std::string{line}, "\\end{", "\\end {"),
             '\n');
      if (closes) {
        fence = "";
      }
    } else if (is_markdown && (line.starts_with("```") || line.starts_with("~~~"))) {
      end_prose();
      fence = line.substr(0, line.find_first_not_of(line.front()));
      latex += "\\begin{verbatim}\n";
    } else if (is_markdown && marks > 0 && marks < line.size() && line[marks] == ' ') {
      end_prose();
      append(latex, "\\section*{", latex_with_formulas(line.substr(marks + 1)), "}\n");
    } else {
      // In Markdown, a line of words continues the paragraph; an item or a table's row does not.
      const bool continues =
          is_markdown && (line.empty() || is_letter(line.front()) || line.front() == '$');
      append(prose, continues ? "" : "\n", line, '\n');
    }
  }
  end_prose();
  return latex + (fence.empty() ? "" : "\\end{verbatim}\n");
}

std::string html_statement(const Entry& entry) {
  const MarkdownTree tree = parse_statement(entry);
  for (cmark_node* block : children_of(tree.get())) {
    if (is_sample(block)) {
      cmark_node* heading =
          new_node(CMARK_NODE_HEADING, new_text(label_of(block) == "input" ? "Input" : "Output"));
      cmark_node_set_heading_level(heading, 3);
      cmark_node_insert_before(block, heading);
    } else if (is_formula(block)) {
      cmark_node* paragraph = new_node(CMARK_NODE_PARAGRAPH, new_text(code_of(block)));
      cmark_node_insert_before(block, new_node(CMARK_NODE_BLOCK_QUOTE, paragraph));
      cmark_node_free(block);
    }
  }
  const Facts& facts = entry.facts();
  const std::string title = html_of({new_text(facts.title), cmark_node_free});
  const double seconds = std::chrono::duration<double>{facts.time_limit}.count();
  return html_page(
      facts.title, "body { max-width: 45em; margin: 2em auto; font: 1em/1.5 sans-serif }",
      concat("<h1>", title, "</h1>\n<p>Time limit: ", Fixed{seconds, 1},
             " s. Memory limit: ", facts.memory_limit_mib, " MiB.</p>\n", html_of(tree)));
}

}  // namespace quod
