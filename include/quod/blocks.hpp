// Sliding-block puzzles with pieces of any shape: Klotski, Dad's Puzzle, the 8-puzzle and the like.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "quod/budget.hpp"
#include "quod/grid.hpp"
#include "quod/verdict.hpp"

namespace quod::blocks {

/// What counts as one move.
enum class Metric : std::uint8_t {
  move,   ///< One piece goes along any route.
  slide,  ///< One piece goes any distance in one direction.
  step,   ///< One piece goes one cell.
};

enum class Question : std::uint8_t {
  solve,  ///< A shortest solution.
  count,  ///< How many positions can be reached.
};

struct Instance {
  /// Sides from 1 to 32. A cell is "." or "" if it is empty, and "#" for a wall. Any other name, of
  /// the characters from `!` to `~`, is a piece, made of all the cells that show it.
  Grid<std::string> start;
  /// Of the same size: the pieces that matter, where they must end. It may repeat walls, and only
  /// for a count may it show no piece.
  Grid<std::string> goal;
  Metric metric = Metric::move;
  Question question = Question::solve;
  /// Cells that only the pieces with a goal may enter. No wall or other piece is on one.
  std::vector<Cell> gates{};
};

struct Move {
  /// The piece's name in the start.
  std::string piece;
  /// `U`, `D`, `L` or `R` for each cell that it goes.
  std::string route;
};

struct Witness {
  std::vector<Move> moves;
};

struct Solution {
  /// Question::solve: the fewest moves, and those moves. Both are empty if there is no solution.
  std::optional<std::int64_t> length{};
  std::optional<Witness> witness{};
  /// Question::count: the start is one. Pieces of one shape with no goal are not told apart.
  std::optional<std::uint64_t> positions{};
};

/// Exact, and always with the moves. Time and memory grow with the positions that can be reached,
/// so give an unknown puzzle limits. Throws InvalidInstance, or OutOfBudget at a limit.
[[nodiscard]] Solution solve(const Instance& puzzle, const Budget& budget = {});

/// The same as solve.
[[nodiscard]] Solution solve_with_witness(const Instance& puzzle, const Budget& budget = {});

/// Replays the moves, and searches for fewer: Proof::complete. If that search is too large it is
/// Proof::feasible, or for "no solution" Proof::none. A count has Proof::none.
[[nodiscard]] Verdict verify(const Instance& puzzle, const Solution& claim,
                             const Budget& budget = {});

}  // namespace quod::blocks
