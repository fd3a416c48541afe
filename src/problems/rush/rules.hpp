// What a board is, and the same board as a sliding-block puzzle.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "quod/rush.hpp"
#include "search/block_search/block_search.hpp"

namespace quod::rush {

inline constexpr int side = 6;
inline constexpr std::size_t area = std::size_t{side} * side;
inline constexpr char target = 'A';
inline constexpr char wall = 'x';
inline constexpr char vacant = 'o';
inline constexpr std::string_view symbols_in_words = "`o`, `.`, `x` or a capital letter";

constexpr bool is_car(char symbol) {
  return symbol >= 'A' && symbol <= 'Z';
}
constexpr bool is_vacant(char symbol) {
  return symbol == vacant || symbol == '.';
}
constexpr bool is_symbol(char symbol) {
  return is_car(symbol) || is_vacant(symbol) || symbol == wall;
}

constexpr Cell cell_of(std::size_t index) {
  return {.row = static_cast<int>(index) / side, .column = static_cast<int>(index) % side};
}
constexpr std::size_t index_of(Cell cell) {
  return (static_cast<std::size_t>(cell.row) * side) + static_cast<std::size_t>(cell.column);
}

struct BoardFault {
  /// Of the character to blame.
  std::size_t index = 0;
  std::string cause;
};

/// For a board of 36 known symbols.
[[nodiscard]] std::optional<BoardFault> fault_in_cars(std::string_view board);

/// Throws InvalidInstance.
void require_valid(const Instance& puzzle);

struct Layout {
  block_search::Puzzle puzzle;
  /// The letter of each piece, in alphabetical order, so the target is the first.
  std::string letters;
};

/// The board must be valid.
[[nodiscard]] Layout layout_of(std::string_view board);

[[nodiscard]] std::string board_of(const Layout& layout);

/// Why these are not legal moves that solve the valid board; empty if they are.
[[nodiscard]] std::optional<std::string> fault_in_moves(std::string_view board,
                                                        std::span<const Move> moves);

/// Each move must name a car of the layout.
[[nodiscard]] std::vector<block_search::Move> routes_of(const Layout& layout,
                                                        std::span<const Move> moves);

/// "A+2".
[[nodiscard]] std::string spelled(Move move);
/// The reverse, for distances of 1 to 9.
[[nodiscard]] std::optional<Move> parse_move(std::string_view text);

/// None if there is no witness.
inline std::span<const Move> moves_of(const Solution& solution) {
  return solution.witness ? solution.witness->moves : std::span<const Move>{};
}

}  // namespace quod::rush
