#include "problems/stylish/rules.hpp"

#include <iterator>
#include <string>

#include "core/solving/limits.hpp"
#include "core/solving/preconditions.hpp"

namespace quod::stylish {

std::size_t first_foreign_character(std::string_view line) {
  return first_marked(line, [](Bytes bytes) {
    const auto letters = (bytes | ('a' - 'A')) - 'a' <= 'z' - 'a';
    return ~(letters | (bytes == '.') | brackets_among(bytes));
  });
}

void require_valid(const Instance& programs, const Budget& budget) {
  require_accepted(model_lines_field, std::ssize(programs.model));
  require_accepted(unindented_lines_field, std::ssize(programs.unindented));
  Pacer pacer{budget};
  std::size_t number = 0;
  for (const Program* program : {&programs.model, &programs.unindented}) {
    for (const std::string& line : *program) {
      ++number;
      if (line.empty() || first_foreign_character(line) < line.size()) {
        throw InvalidLine{number, concat("expected a line in which each character is ",
                                         alphabet_in_words, ", found ", in_quotes(line))};
      }
      if (program == &programs.unindented && line.front() == '.') {
        throw InvalidLine{number, concat("expected an unindented line, found ", in_quotes(line))};
      }
      pacer.tick(line.size());
    }
  }
}

}  // namespace quod::stylish
