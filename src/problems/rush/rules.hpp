// What a board is, and the same board as a sliding-block puzzle.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "families/sliding_pieces/replay.hpp"
#include "quod/rush.hpp"

namespace quod::rush {

// The boxed game, as Instance::board holds it.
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

using sliding_pieces::NamedPuzzle;
using sliding_pieces::Picture;

/// If the instance uses `board`, that must have 36 characters.
[[nodiscard]] Picture picture_of(const Instance& puzzle);

struct BoardFault {
  Cell cell;
  std::string cause;
};

/// The first car that is not a straight bar of two cells or more.
[[nodiscard]] std::optional<BoardFault> fault_in_cars(const Picture& picture);

/// The cells are those of a car.
inline bool is_horizontal(std::span<const Cell> cells) {
  return cells.front().row == cells.back().row;
}
constexpr bool is_horizontal(Exit exit) {
  return exit == Exit::left || exit == Exit::right;
}

/// The target comes first, and the rest in the order of their names. Throws InvalidInstance.
NamedPuzzle require_valid(const Instance& puzzle);

/// The puzzle must be of the boxed game's kind.
[[nodiscard]] std::string board_of(const NamedPuzzle& named);

inline std::string car_of(const Move& move) {
  return sliding_pieces::name_from(move.car, move.name);
}

/// The answer that these moves give, or that there are none.
[[nodiscard]] Solution solution_of(const NamedPuzzle& named,
                                   const std::optional<std::vector<block_search::Move>>& routes);

/// Why these are not legal moves that solve the puzzle; empty if they are.
[[nodiscard]] std::optional<std::string> fault_in_moves(const NamedPuzzle& named,
                                                        std::span<const Move> moves);

/// Each move must name a car of the puzzle.
[[nodiscard]] std::vector<block_search::Move> routes_of(const NamedPuzzle& named,
                                                        std::span<const Move> moves);

/// "A+2", and the reverse.
[[nodiscard]] std::string spelled(const Move& move);
[[nodiscard]] std::optional<Move> parse_move(std::string_view text);

/// None if there is no witness.
inline std::span<const Move> moves_of(const Solution& solution) {
  return solution.witness ? solution.witness->moves : std::span<const Move>{};
}

}  // namespace quod::rush
