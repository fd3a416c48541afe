#include "export/bundle.hpp"

#include <string_view>
#include <vector>

#include "catalog/catalog.hpp"
#include "catalog/embedded.hpp"
#include "core/text/lines.hpp"
#include "export/joiner.hpp"

namespace quod {
namespace {

std::string source_path(const Entry& entry, std::string_view name) {
  return concat("problems/", entry.facts().slug, '/', name);
}

std::string solver_path(const Entry& entry) {
  const std::string standalone = source_path(entry, "tool/standalone.hpp");
  return embedded_file(standalone) ? standalone : source_path(entry, "solve.cpp");
}

std::string format_type(const Entry& entry) {
  return concat("quod::", entry.facts().slug, "::", entry.facts().bundled_format);
}

std::string head_comment(const Entry& entry, std::string_view role) {
  std::string text =
      concat("// ", entry.facts().title, " (", entry.facts().origin, "): ", role,
             ".\n// Joined by quod from its own sources. It needs C++20 and the standard library.\n"
             "//\n");
  for (const std::string_view line : lines_of(embedded_file("LICENSE").value_or(""))) {
    append(text, line.empty() ? "//" : "// ", line, '\n');
  }
  return text + '\n';
}

/// The validators have the solver too, since checking a guarantee may take solving.
std::string joined_program(const Entry& entry, std::vector<std::string> roots,
                           JoinAs kind = JoinAs::source) {
  roots.insert(roots.begin(), {solver_path(entry), source_path(entry, "tool/format.hpp")});
  return join_sources(roots, kind);
}

}  // namespace

void require_contest_problem(const Entry& entry) {
  if (entry.facts().is_puzzle) {
    throw UsageError{concat(entry.facts().slug,
                            " is a puzzle that no judge sets, so it has no bundle or package")};
  }
}

std::string bundled_solution(const Entry& entry) {
  const std::string head = head_comment(entry, "a solution");
  const std::string code =
      concat(joined_program(entry, {"export/mains/solution.hpp"}, JoinAs::solution),
             "\nint main() {\n  return quod::run_solution<", format_type(entry), ">();\n}\n");
  return head + (head.size() + code.size() <= most_solution_bytes ? code : without_comments(code));
}

std::string bundled_header(const Entry& entry) {
  return head_comment(entry, "the solver, as a header") +
         join_sources(std::vector{solver_path(entry)}, JoinAs::header);
}

std::string bundled_input_validator(const Entry& entry) {
  return concat(head_comment(entry, "the input validator"),
                joined_program(entry, {"export/mains/input_validator.hpp"}),
                "\nint main() {\n  return quod::run_input_validator<", format_type(entry),
                ">();\n}\n");
}

std::string bundled_format_validator(std::string_view notation) {
  std::vector<std::string> roots = embedded_paths_in("tester/spec/");
  std::ranges::move(embedded_paths_in("tester/tree/"), std::back_inserter(roots));
  roots.emplace_back("export/mains/format_validator.hpp");
  std::string literal;
  for (const char byte : notation) {
    const auto code = static_cast<unsigned char>(byte);
    const bool is_plain = code >= ' ' && code < 0x7F && byte != '"' && byte != '\\' && byte != '?';
    if (byte == '\n') {
      literal += "\\n\"\n      \"";
    } else if (is_plain) {
      literal += byte;
    } else {
      append(literal, '\\', code / 64, code / 8 % 8, code % 8);
    }
  }
  return concat(join_sources(roots, JoinAs::source),
                "\nint main() {\n  return quod::validate_by_format(\n      \"", literal,
                "\");\n}\n");
}

std::optional<std::string> bundled_output_validator(const Entry& entry) {
  if (!entry.has_own_judge()) {
    return std::nullopt;
  }
  return concat(head_comment(entry, "the output validator"),
                joined_program(entry, {source_path(entry, "tool/judge.cpp"),
                                       "export/mains/output_validator.hpp"}),
                "\nint main(int count, char** words) {\n  return quod::run_output_validator<",
                format_type(entry), ">({words, words + count});\n}\n");
}

}  // namespace quod
