// Counts a search's time and memory, and checks them against its Budget.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>

#include "core/solving/limits.hpp"
#include "core/solving/parallel.hpp"
#include "quod/budget.hpp"

namespace quod::block_search {

/// For the calling thread only.
class BudgetMeter {
 public:
  explicit BudgetMeter(const Budget& budget)
      : budget_{&budget}, pacer_{budget}, team_{budget, most_threads} {}

  [[nodiscard]] Team& team() { return team_; }
  void tick(std::uint64_t steps) { pacer_.tick(steps); }

  void acquire(std::uint64_t bytes) {
    require_memory(*budget_, held_bytes_ + bytes);
    held_bytes_ += bytes;
  }
  void release(std::uint64_t bytes) { held_bytes_ -= bytes; }

  void count_layer() { ++layers_; }
  void rule_out(std::size_t moves) { too_few_ = std::max(too_few_, moves); }
  [[nodiscard]] std::size_t too_few() const { return too_few_; }
  void count_positions(std::size_t more) { positions_ += more; }

  /// Reports progress, at most five times a second.
  void report() {
    if (!budget_->on_progress) {
      return;
    }
    const auto now = std::chrono::steady_clock::now();
    if (now >= next_report_) {
      next_report_ = now + std::chrono::milliseconds{200};
      budget_->on_progress("searching at depth " + std::to_string(std::max(layers_, too_few_) + 1) +
                           ", positions: " + std::to_string(positions_));
    }
  }

 private:
  /// New positions are stored by one thread, so more would gain nothing.
  static constexpr std::size_t most_threads = 16;

  const Budget* budget_;
  Pacer pacer_;
  Team team_;
  std::uint64_t held_bytes_ = 0;
  std::size_t layers_ = 0;
  std::size_t too_few_ = 0;
  std::uint64_t positions_ = 0;
  std::chrono::steady_clock::time_point next_report_{};
};

}  // namespace quod::block_search
