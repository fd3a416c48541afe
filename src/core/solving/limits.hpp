// How a solver keeps to its Budget.
#pragma once

#include <cstdint>

#include "quod/budget.hpp"

namespace quod {

/// Throws OutOfBudget if the time is up or the call was cancelled. May read the clock.
inline void checkpoint(const Budget& budget) {
  if (budget.cancelled != nullptr && budget.cancelled->load(std::memory_order_relaxed)) {
    throw OutOfBudget{"cancelled"};
  }
  if (budget.deadline && std::chrono::steady_clock::now() >= *budget.deadline) {
    throw OutOfBudget{"gave up at the time limit"};
  }
}

/// Call before a large allocation, with the total that the solver would then hold.
inline void require_memory(const Budget& budget, std::uint64_t bytes) {
  if (budget.memory_bytes && bytes > *budget.memory_bytes) {
    throw OutOfBudget{"gave up at the memory limit"};
  }
}

/// A checkpoint for hot loops: it looks at the budget at first, then once in many steps.
class Pacer {
 public:
  explicit Pacer(const Budget& budget) : budget_{&budget} { checkpoint(budget); }

  /// Counts steps of a few nanoseconds each.
  void tick(std::uint64_t steps = 1) {
    steps_ += steps;
    if (steps_ >= steps_between_checks) [[unlikely]] {
      steps_ = 0;
      checkpoint(*budget_);
    }
  }

 private:
  static constexpr std::uint64_t steps_between_checks = 1U << 15U;

  const Budget* budget_;
  std::uint64_t steps_ = 0;
};

}  // namespace quod
