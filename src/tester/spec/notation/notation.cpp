#include "tester/spec/notation/notation.hpp"

#include "core/text/lines.hpp"
#include "core/text/text.hpp"

namespace quod::format {

void refuse_line(const SourceLine& line, std::string_view cause) {
  throw FormatError{concat(line.number, ": ", cause, ": ", in_quotes(line.text))};
}

Spec parse_spec(std::string_view text) {
  const std::size_t blank = std::min(text.find("\n\n"), text.size());
  std::size_t number = 0;
  Block layout;
  for (const std::string_view line : lines_of(text.substr(0, blank))) {
    layout.push_back(
        {++number, std::string{line.substr(std::min(line.find_first_not_of(' '), line.size()))}});
  }
  Spec spec{.layout = parse_layout({.blocks = {layout}})};
  const NameTest is_name = names_in(spec.layout);
  for (const std::string_view line : lines_of(text.substr(std::min(blank + 1, text.size())))) {
    const SourceLine source{++number, std::string{line}};
    try {
      if (!line.empty()) {
        spec.clauses.push_back({parse_constraint(line, is_name), source});
      }
    } catch (const NotUnderstood& fault) {
      refuse_line(source, fault.reason);
    }
  }
  return spec;
}

std::string to_text(const Spec& spec) {
  std::string text = to_text(spec.layout) + '\n';
  for (const Clause& clause : spec.clauses) {
    append(text, to_text(clause.constraint), '\n');
  }
  return text;
}

}  // namespace quod::format
