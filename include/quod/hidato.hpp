// Hidato: fill a board with 1 to N so that consecutive numbers share a side or a corner.
#pragma once

#include "quod/budget.hpp"
#include "quod/grid.hpp"
#include "quod/numbered.hpp"
#include "quod/verdict.hpp"

namespace quod::hidato {

using numbered::Hint;
using numbered::Obstruction;
using numbered::Question;
using numbered::Uniqueness;
using numbered::Witness;

struct Square {
  /// 0 for an empty cell, and for a missing one.
  int number = 0;
  bool missing = false;
};

struct Instance {
  /// Sides from 1 to 200, with N >= 1 cells that are not missing. No number is repeated or above N.
  Grid<Square> board;
  Question question = Question::solve;
};

struct Solution : numbered::Solution {
  /// For Question::solve, the path as a filled board, with 0 for a missing cell. Else it is empty.
  Grid<int> filled{};
};

/// Exact. The problem is NP-complete, so give a large board a deadline.
/// Throws InvalidInstance, or OutOfBudget at a limit.
[[nodiscard]] Solution solve(const Instance& puzzle, const Budget& budget = {});

/// Like solve, and gives an obstruction or a refutation for "none" and "unique", if it finds one.
[[nodiscard]] Solution solve_with_witness(const Instance& puzzle, const Budget& budget = {});

/// Proof::complete for a true path, two different ones, an obstruction or a refutation. A count has
/// Proof::none. Linear in the board, and at worst quadratic in a refutation.
[[nodiscard]] Verdict verify(const Instance& puzzle, const Solution& claim,
                             const Budget& budget = {});

/// `entries` is empty, or of the board's size with the player's numbers and 0 elsewhere. If the
/// puzzle has no solution, its own numbers are taken for entries. It costs a few solves, and one
/// for each number if there is a mistake. Throws InvalidInstance, or OutOfBudget at a limit.
[[nodiscard]] Hint hint(const Instance& puzzle, const Grid<int>& entries = {},
                        const Budget& budget = {});

}  // namespace quod::hidato
