#include "problems/stylish/rules.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <string>

#include "core/solving/limits.hpp"
#include "core/solving/preconditions.hpp"

namespace quod::stylish {
namespace {

constexpr std::array<bool, 256> in_alphabet = [] {
  std::array<bool, 256> table{};
  for (std::size_t code = 0; code < table.size(); ++code) {
    const auto character = static_cast<char>(code);
    table[code] = is_letter(character) || character == '.' ||
                  opening_brackets.find(character) != std::string_view::npos ||
                  closing_brackets.find(character) != std::string_view::npos;
  }
  return table;
}();

}  // namespace

std::size_t first_foreign_character(std::string_view line) {
  return std::find_if_not(line.begin(), line.end(),
                          [](char byte) { return in_alphabet[static_cast<unsigned char>(byte)]; }) -
         line.begin();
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
