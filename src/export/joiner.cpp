#include "export/joiner.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <stdexcept>
#include <string_view>
#include <vector>

#include "catalog/embedded.hpp"
#include "core/text/lines.hpp"
#include "core/text/text.hpp"

namespace quod {
namespace {

constexpr std::string_view own_include = "#include \"";
constexpr std::string_view system_include = "#include <";

// Not every judge's linker can choose between clones of a function, so the marker is dropped.
constexpr std::string_view marker_header = "core/solving/vectorised.hpp";
constexpr std::string_view marker = "QUOD_VECTORISED";

constexpr std::string_view banner_start = "// ==== ";

constexpr std::array replaced_by_plain_input{"core/input/faults.hpp", "core/input/framing.hpp",
                                             "core/input/scanner.hpp", "core/text/text.cpp"};

std::vector<std::string_view> source_lines(std::string_view path) {
  if (const std::optional<std::string_view> text = embedded_file(path)) {
    return lines_of(*text);
  }
  throw std::logic_error{concat(path, " is not built into the program")};
}

/// An included file that has not been seen yet; empty if there is none.
std::string unseen_include(std::string_view path, const std::set<std::string>& seen) {
  for (std::string_view line : source_lines(path)) {
    if (line.starts_with(own_include)) {
      line.remove_prefix(own_include.size());
      if (std::string included{line.substr(0, line.find('"'))}; !seen.contains(included)) {
        return included;
      }
    }
  }
  return {};
}

std::vector<std::string> files_in_order(std::span<const std::string> roots, JoinAs kind) {
  std::vector<std::string> order;
  std::vector<std::string> wanted{roots.begin(), roots.end()};
  std::set<std::string> seen{std::string{marker_header}};
  if (kind == JoinAs::solution) {
    seen.insert(replaced_by_plain_input.begin(), replaced_by_plain_input.end());
    wanted.insert(wanted.begin(), "export/mains/plain_input.hpp");
  }
  for (std::size_t next = 0; next < wanted.size(); ++next) {
    std::vector<std::string> chain;  // Each file is included by the one before it.
    if (seen.insert(wanted[next]).second) {
      chain.push_back(wanted[next]);
    }
    while (!chain.empty()) {
      if (const std::string included = unseen_include(chain.back(), seen); !included.empty()) {
        seen.insert(included);
        chain.push_back(included);
        continue;
      }
      order.push_back(chain.back());
      chain.pop_back();
      const std::string sibling = order.back().substr(0, order.back().rfind('.')) + ".cpp";
      if (embedded_file(sibling)) {
        wanted.push_back(sibling);
      }
    }
  }
  return order;
}

std::string without_marker(std::string_view line) {
  std::string text{line};
  if (const std::size_t start = text.find(marker); start != std::string::npos) {
    text.erase(start, marker.size() + 1);
  }
  return text;
}

/// A line of a .cpp file as a header needs it. Only what is at namespace scope starts a line.
std::string made_inline(const std::string& line) {
  if (line == "namespace {") {
    return "inline namespace file_local {";
  }
  constexpr std::string_view attribute_end = "]] ";
  const std::size_t start =
      line.starts_with("[[") ? line.find(attribute_end) + attribute_end.size() : 0;
  const std::string_view rest = std::string_view{line}.substr(start);
  constexpr std::array other_openings{"namespace ", "struct ",   "class ",  "enum ",
                                      "using ",     "template ", "inline ", "static_assert"};
  const bool defines = !rest.empty() && is_letter(rest.front()) &&
                       std::ranges::none_of(other_openings, [&](const char* word) {
                         return rest.starts_with(word);
                       });
  return defines ? concat(line.substr(0, start), "inline ", rest) : line;
}

std::string body_of(std::string_view path, JoinAs kind) {
  const bool inlining = kind == JoinAs::header && path.ends_with(".cpp");
  std::string body;
  for (const std::string_view line : source_lines(path)) {
    const bool spare_blank = line.empty() && (body.empty() || body.ends_with("\n\n"));
    if (!spare_blank && line != marker && line != "#pragma once" && !line.starts_with("#include")) {
      const std::string text = without_marker(line);
      append(body, inlining ? made_inline(text) : text, '\n');
    }
  }
  return body;
}

/// Bundles of different problems share files, so each file has a guard of its own.
std::string guarded(std::string_view path, std::string_view body) {
  std::string guard = "QUOD_BUNDLED_";
  for (const char character : path) {
    const bool lower = character >= 'a' && character <= 'z';
    guard += lower                 ? static_cast<char>(character - 'a' + 'A')
             : is_digit(character) ? character
                                   : '_';
  }
  return concat("#ifndef ", guard, "\n#define ", guard, "\n\n", body, "\n#endif\n");
}

}  // namespace

std::string join_sources(std::span<const std::string> roots, JoinAs kind) {
  std::set<std::string_view> includes;
  std::string files;
  for (const std::string& path : files_in_order(roots, kind)) {
    for (const std::string_view line : source_lines(path)) {
      if (line.starts_with(system_include)) {
        includes.insert(line);
      }
    }
    const std::string body = body_of(path, kind);
    append(files, '\n', banner_start, path, " ====\n\n",
           kind == JoinAs::header ? guarded(path, body) : body);
  }
  return concat(joined(includes, "\n"), '\n', files);
}

std::string without_comments(std::string_view source) {
  std::string text;
  for (const std::string_view line : lines_of(source)) {
    const std::size_t comment = line.find("//");
    const std::string_view code = line.substr(0, comment);
    // After an odd number of quotes, the slashes may be inside a string.
    if (comment == std::string_view::npos || line.starts_with(banner_start) ||
        std::ranges::count(code, '"') % 2 == 1) {
      append(text, line, '\n');
    } else if (const std::size_t last = code.find_last_not_of(' ');
               last != std::string_view::npos) {
      append(text, code.substr(0, last + 1), '\n');
    }
  }
  return text;
}

}  // namespace quod
