// What a board is, and the same board as a sliding-block puzzle.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "families/sliding_pieces/replay.hpp"
#include "quod/rush.hpp"

namespace quod::rush {

using sliding_pieces::CellFault;
using sliding_pieces::NamedPuzzle;
using sliding_pieces::Picture;

/// The first car that is not a straight bar of two cells or more.
[[nodiscard]] std::optional<CellFault> fault_in_cars(const Picture& picture);

/// The cells are those of a car.
inline bool is_horizontal(std::span<const Cell> cells) {
  return cells.front().row == cells.back().row;
}
constexpr bool is_horizontal(Exit exit) {
  return exit == Exit::left || exit == Exit::right;
}

/// The target comes first, and the rest in the order of their names. Throws InvalidInstance.
NamedPuzzle require_valid(const Instance& puzzle);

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
