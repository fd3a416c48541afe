// Snake: order the marked cells of a board so that each shares a side with the next.
#pragma once

#include <cstdint>
#include <vector>

#include "quod/budget.hpp"
#include "quod/grid.hpp"

namespace quod::snake {

enum class Square : std::uint8_t { hole, body };

struct Instance {
  /// Sides from 1 to 5000, and at least one `body` square.
  Grid<Square> board;
};

struct Solution {
  /// Every `body` square once; empty if there is proved to be no such path.
  std::vector<Cell> path;
};

/// Exact. The problem is NP-complete, so give a large board a deadline.
/// Throws InvalidInstance, or OutOfBudget at a limit.
[[nodiscard]] Solution solve(const Instance& snake, const Budget& budget = {});

}  // namespace quod::snake
