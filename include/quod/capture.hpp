// Baaaaaaaaaduk2: place two stones at once so that the most opposing stones are captured.
#pragma once

#include <cstdint>

#include "quod/budget.hpp"
#include "quod/grid.hpp"

namespace quod::capture {

enum class Point : std::uint8_t { empty = 0, own = 1, opposing = 2 };

struct Instance {
  /// Sides from 1 to 40000. Two or more points are empty, and every group has a liberty.
  Grid<Point> board;
};

struct Solution {
  std::int64_t captured = 0;
};

/// O(points) time and memory. Throws InvalidInstance, or OutOfBudget at a limit.
[[nodiscard]] Solution solve(const Instance& position, const Budget& budget = {});

}  // namespace quod::capture
