// What a sweep spends, held against its Budget.
#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>

#include "core/solving/limits.hpp"
#include "quod/budget.hpp"

namespace quod::frontier {

/// For one thread at a time.
class Meter {
 public:
  explicit Meter(const Budget& budget) : budget_{&budget}, pacer_{budget} {}

  /// A meter for another thread. It draws on this one's memory, and reports nothing.
  [[nodiscard]] Meter branch() { return Meter{*budget_, *trunk_}; }

  [[nodiscard]] const Budget& budget() const { return *budget_; }
  void tick(std::uint64_t steps) { pacer_.tick(steps); }

  /// Throws OutOfBudget, after which the sweep must be given up.
  void acquire(std::size_t bytes) { require_memory(*budget_, trunk_->held_bytes_ += bytes); }
  void release(std::size_t bytes) { trunk_->held_bytes_ -= bytes; }

  /// Passes the news on, unless that was done a moment ago.
  void report(std::size_t cell, std::size_t cells, std::size_t states) {
    if (trunk_ != this || !budget_->on_progress) {
      return;
    }
    const auto now = std::chrono::steady_clock::now();
    if (now >= next_report_) {
      next_report_ = now + std::chrono::milliseconds{200};
      budget_->on_progress("sweeping cell " + std::to_string(cell) + " of " +
                           std::to_string(cells) + ", states: " + std::to_string(states));
    }
  }

 private:
  Meter(const Budget& budget, Meter& trunk) : budget_{&budget}, pacer_{budget}, trunk_{&trunk} {}

  const Budget* budget_;
  Pacer pacer_;
  Meter* trunk_ = this;
  std::atomic<std::size_t> held_bytes_ = 0;
  std::chrono::steady_clock::time_point next_report_{};
};

}  // namespace quod::frontier
