// Counts a sweep's time and memory, and checks them against its Budget.
#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "core/solving/limits.hpp"
#include "quod/budget.hpp"

namespace quod::path_count {

/// For one thread at a time.
class Meter {
 public:
  explicit Meter(const Budget& budget) : budget_{&budget}, pacer_{budget} {}

  /// A meter for another thread. It shares this one's memory count, and reports nothing.
  [[nodiscard]] Meter for_worker() { return Meter{*budget_, *root_}; }

  [[nodiscard]] const Budget& budget() const { return *budget_; }
  void tick(std::uint64_t steps) { pacer_.tick(steps); }

  /// Throws OutOfBudget, after which the sweep must be given up.
  void acquire(std::uint64_t bytes) { require_memory(*budget_, root_->held_bytes_ += bytes); }
  void release(std::uint64_t bytes) { root_->held_bytes_ -= bytes; }

  /// Reports progress, at most five times a second.
  void report(std::size_t cell, std::size_t cells, std::size_t states) {
    if (root_ != this || !budget_->on_progress) {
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
  Meter(const Budget& budget, Meter& root) : budget_{&budget}, pacer_{budget}, root_{&root} {}

  const Budget* budget_;
  Pacer pacer_;
  Meter* root_ = this;
  std::atomic<std::uint64_t> held_bytes_ = 0;
  std::chrono::steady_clock::time_point next_report_{};
};

/// An array whose memory is metered, as is the time to fill it. The meter must outlive it.
template <typename Value>
class MeteredArray {
 public:
  explicit MeteredArray(Meter& meter) : meter_{&meter} {}
  MeteredArray(const MeteredArray&) = delete;
  MeteredArray& operator=(const MeteredArray&) = delete;
  MeteredArray(MeteredArray&& other) noexcept : meter_{other.meter_} { swap(other); }
  MeteredArray& operator=(MeteredArray&& other) noexcept {
    swap(other);
    return *this;
  }
  ~MeteredArray() { meter_->release(bytes_); }

  [[nodiscard]] std::size_t size() const { return values_.size(); }
  [[nodiscard]] Value* data() { return values_.data(); }
  [[nodiscard]] const Value* data() const { return values_.data(); }
  [[nodiscard]] Value& operator[](std::size_t index) { return values_[index]; }
  [[nodiscard]] const Value& operator[](std::size_t index) const { return values_[index]; }

  /// Becomes `size` blank values.
  void reset(std::size_t size) {
    values_.clear();
    if (size > values_.capacity()) {
      *this = MeteredArray{*meter_};
      const std::uint64_t bytes = std::uint64_t{size} * sizeof(Value);
      meter_->acquire(bytes);
      bytes_ = bytes;
      values_.reserve(size);
    }
    while (values_.size() < size) {
      const std::size_t more = std::min(piece, size - values_.size());
      values_.resize(values_.size() + more);
      meter_->tick(more);
    }
  }

  /// A new array of `size` values, of which the first `kept` are copied from this one.
  [[nodiscard]] MeteredArray copy(std::size_t kept, std::size_t size) const {
    MeteredArray result{*meter_};
    result.reset(size);
    for (std::size_t done = 0; done < kept; done += piece) {
      const std::size_t more = std::min(piece, kept - done);
      std::copy_n(data() + done, more, result.data() + done);
      meter_->tick(more);
    }
    return result;
  }

 private:
  static constexpr std::size_t piece = std::size_t{1} << 16U;

  void swap(MeteredArray& other) noexcept {
    std::swap(meter_, other.meter_);
    std::swap(bytes_, other.bytes_);
    values_.swap(other.values_);
  }

  Meter* meter_;
  std::uint64_t bytes_ = 0;
  std::vector<Value> values_;
};

}  // namespace quod::path_count
