// Sliding Block Puzzle: bring a 2x2 king to the top left corner in the fewest moves.
#pragma once

#include <cstdint>
#include <optional>

#include "quod/budget.hpp"
#include "quod/grid.hpp"

namespace quod::sliding {

enum class Square : std::uint8_t { pawn, obstacle, open, king };

using Moves = std::int64_t;

struct Instance {
  /// Sides from 2 to 10000, with one 2x2 block of king squares and exactly two open squares.
  Grid<Square> board;
};

struct Solution {
  /// Empty if the king cannot reach the corner.
  std::optional<Moves> moves;
};

/// For n squares, O(n) memory, and near-linear time on open ground and in lanes of width two;
/// O(n^2) at worst. Throws InvalidInstance, or OutOfBudget at a limit.
[[nodiscard]] Solution solve(const Instance& puzzle, const Budget& budget = {});

}  // namespace quod::sliding
