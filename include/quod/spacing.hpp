// Beautiful Spacing: justify a text so that its widest gap is least.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "quod/budget.hpp"
#include "quod/verdict.hpp"

namespace quod::spacing {

using Columns = std::int32_t;
using WordIndex = std::size_t;

struct Instance {
  /// From 3 to 10^9.
  Columns width = 0;
  /// At least one, each from 1 to (width - 1) / 2, so that any two words fit on a line.
  std::vector<Columns> word_lengths;
};

struct Witness {
  /// The first word of each line, in a layout that has the widest gap.
  std::vector<WordIndex> line_starts;
  /// Every word at which a line can start if all gaps are narrower. None can start a last line.
  std::vector<WordIndex> tighter_starts;
};

struct Solution {
  Columns widest_gap = 0;
  std::optional<Witness> witness{};
};

/// O(words) time. Throws InvalidInstance, or OutOfBudget at a limit.
[[nodiscard]] Solution solve(const Instance& text, const Budget& budget = {});

/// Like solve, and fills in the witness.
[[nodiscard]] Solution solve_with_witness(const Instance& text, const Budget& budget = {});

/// Proof::complete if the witness shows the gap both reachable and least. O(words * log words).
[[nodiscard]] Verdict verify(const Instance& text, const Solution& claim,
                             const Budget& budget = {});

}  // namespace quod::spacing
