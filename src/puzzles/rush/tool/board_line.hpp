// The boxed game's notation: its 6 by 6 cells as one line of characters.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "quod/rush.hpp"

namespace quod::rush {

inline constexpr int side = 6;
inline constexpr std::size_t area = std::size_t{side} * side;
inline constexpr char target = 'A';
inline constexpr char wall = 'x';
inline constexpr char vacant = 'o';

constexpr bool is_car(char symbol) {
  return symbol >= 'A' && symbol <= 'Z';
}
constexpr bool is_symbol(char symbol) {
  return is_car(symbol) || symbol == vacant || symbol == '.' || symbol == wall;
}

constexpr Cell cell_of(std::size_t index) {
  return {.row = static_cast<int>(index) / side, .column = static_cast<int>(index) % side};
}
constexpr std::size_t index_of(Cell cell) {
  return (static_cast<std::size_t>(cell.row) * side) + static_cast<std::size_t>(cell.column);
}

/// The line has 36 symbols. An `o` becomes a cell with no name, so that line_of spells it again.
inline Grid<std::string> board_from(std::string_view line) {
  Grid<std::string> board{side, side};
  for (std::size_t index = 0; index < area; ++index) {
    if (line[index] != vacant) {
      board[cell_of(index)] = line[index] == wall ? '#' : line[index];
    }
  }
  return board;
}

/// Empty unless the board is 6 by 6, and its cars are capital letters.
inline std::optional<std::string> line_of(const Grid<std::string>& board) {
  if (board.rows() != side || board.columns() != side) {
    return std::nullopt;
  }
  std::string line;
  for (const std::string& name : board.values()) {
    if (name.empty() || name == "#") {
      line += name.empty() ? vacant : wall;
    } else if (name == "." || (name.size() == 1 && is_car(name.front()))) {
      line += name;
    } else {
      return std::nullopt;
    }
  }
  return line;
}

}  // namespace quod::rush
