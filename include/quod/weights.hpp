// Never Wait for Weights: answer questions about differences from the measurements so far.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "quod/budget.hpp"
#include "quod/verdict.hpp"

namespace quod::weights {

using Sample = std::int32_t;

/// A measurement of weight(to) - weight(from), or a question about it.
struct Operation {
  Sample from = 0;
  Sample to = 0;
  /// From -10^9 to 10^9; empty for a question.
  std::optional<std::int32_t> measured{};
};

struct Instance {
  /// From 1 to 10^9. Samples count from 0.
  Sample sample_count = 0;
  /// In time order, from 1 to 10^9 of them. No measurement contradicts the earlier ones.
  std::vector<Operation> operations;
};

using OperationIndex = std::size_t;

struct Witness {
  /// The measurements that related two samples for the first time, rising. They are the edges of a
  /// spanning forest, and an edge's index is its time.
  std::vector<OperationIndex> forest;
};

struct Solution {
  /// One for each question; empty if the measurements before it do not settle it.
  std::vector<std::optional<std::int64_t>> differences;
  std::optional<Witness> witness{};
};

/// Almost linear in the M operations; on far more samples than M it uses a hash table.
/// Memory is O(M). Throws InvalidInstance, or OutOfBudget at a limit.
[[nodiscard]] Solution solve(const Instance& log, const Budget& budget = {});

/// Like solve, and fills in the witness.
[[nodiscard]] Solution solve_with_witness(const Instance& log, const Budget& budget = {});

/// Replays the log, so a right answer gets Proof::complete with or without a witness. O(M log M).
[[nodiscard]] Verdict verify(const Instance& log, const Solution& claim, const Budget& budget = {});

}  // namespace quod::weights
