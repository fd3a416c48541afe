// Beautiful Spacing: justify a text so that its widest gap is least.
#pragma once

#include <cstdint>
#include <vector>

#include "quod/budget.hpp"

namespace quod::spacing {

using Columns = std::int32_t;

struct Instance {
  /// From 3 to 10^9.
  Columns width = 0;
  /// At least one, each from 1 to (width - 1) / 2, so that any two words fit on a line.
  std::vector<Columns> word_lengths;
};

struct Solution {
  Columns widest_gap = 0;
};

/// O(words) time. Throws InvalidInstance, or OutOfBudget at a limit.
[[nodiscard]] Solution solve(const Instance& text, const Budget& budget = {});

}  // namespace quod::spacing
