// Zip: draw one path through every cell that meets the numbers in rising order.
#pragma once

#include <vector>

#include "quod/budget.hpp"
#include "quod/grid.hpp"
#include "quod/numbered.hpp"
#include "quod/verdict.hpp"

namespace quod::zip {

using numbered::Hint;
using numbered::Obstruction;
using numbered::Question;
using numbered::Solution;
using numbered::Uniqueness;
using numbered::Witness;

struct Square {
  /// 0 for an empty cell, and for a missing one.
  int number = 0;
  bool missing = false;
  bool wall_right = false;
  bool wall_below = false;
};

struct Instance {
  /// Sides from 1 to 200. The numbers are 1 to K, each once, and K is at least 2.
  Grid<Square> board;
  Question question = Question::solve;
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

/// `drawn` is the player's path so far, from the cell with 1 on; it may be empty. It costs a few
/// solves. Throws InvalidInstance, or OutOfBudget at a limit.
[[nodiscard]] Hint hint(const Instance& puzzle, const std::vector<Cell>& drawn = {},
                        const Budget& budget = {});

}  // namespace quod::zip
