// Sliding Block Puzzle: bring a 2x2 king to the top left corner in the fewest moves.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "quod/budget.hpp"
#include "quod/grid.hpp"
#include "quod/verdict.hpp"

namespace quod::sliding {

enum class Square : std::uint8_t { pawn, obstacle, open, king };

struct Instance {
  /// Sides from 2 to 10000, with one 2x2 block of king squares and exactly two open squares.
  Grid<Square> board;
};

struct Witness {
  /// A character a move, for the way that a piece slides: up, right, down or left.
  /// `urdl` is a pawn that fills the first open square, `URDL` one that fills the second, and
  /// `^>v<` the king. The open squares are numbered in reading order at the start. Each keeps its
  /// number as it passes to where the pawn was, or straight through the king.
  std::string moves;
};

struct Solution {
  /// The fewest moves; empty if the king cannot reach the corner.
  std::optional<std::int64_t> length{};
  std::optional<Witness> witness{};
};

/// For n squares, O(n) memory, and near-linear time on open ground and in lanes of width two;
/// O(n^2) at worst. Throws InvalidInstance, or OutOfBudget at a limit.
[[nodiscard]] Solution solve(const Instance& puzzle, const Budget& budget = {});

/// Like solve, and fills in the witness if there is a solution of at most 10^7 moves.
[[nodiscard]] Solution solve_with_witness(const Instance& puzzle, const Budget& budget = {});

/// Proof::complete if the moves are legal, as many as claimed, and end in the corner, and no fewer
/// do. Proof::feasible if the search for fewer is too large.
[[nodiscard]] Verdict verify(const Instance& puzzle, const Solution& claim,
                             const Budget& budget = {});

}  // namespace quod::sliding
