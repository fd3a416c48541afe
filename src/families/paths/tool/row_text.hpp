// One line of a puzzle's text, and the cells that it spells.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/input/scanner.hpp"
#include "families/paths/rules.hpp"

namespace quod::numbered {

struct Line {
  std::string text;  // Without blanks at its end.
  Place start;

  /// All before the index must be ASCII.
  [[nodiscard]] Place place(std::size_t index) const {
    return {.line = start.line, .column = start.column + index, .offset = start.offset + index};
  }
};

struct Row {
  std::vector<Square> squares;
  std::vector<Place> places;  // Of each square, and then of the line's end.
};

constexpr bool is_separator(char character) {
  return character == ' ' || character == '\t' || character == ',';
}
constexpr bool is_bracket(char character) {
  return std::string_view{"[](){}"}.find(character) != std::string_view::npos;
}

/// In a compact row each character is a cell. A fault is raised through the scanner.
Row parse_row(const Line& line, Rule rule, bool compact, const Scanner& in);

}  // namespace quod::numbered
