#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "quod/weights.hpp"

namespace quod::weights {

/// A large table does not fit the cache, so the entries of this operation are fetched early: enough
/// to hide the wait, and few enough to stay cached.
inline const Operation& coming_operation(const Instance& log, std::size_t time) {
  constexpr std::size_t prefetch_distance = 12;
  return log.operations[std::min(time + prefetch_distance, log.operations.size() - 1)];
}

/// Numbers the samples that a log mentions from 0, so that memory follows the log's length.
class SampleNumbers {
 public:
  /// `renumbered`, if it is given, gets the operations on the new numbers.
  explicit SampleNumbers(const Instance& log, const Budget& budget = {},
                         std::vector<Operation>* renumbered = nullptr);

  [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(count_); }
  [[nodiscard]] std::size_t number_of(Sample sample) const {
    return static_cast<std::size_t>(slots_[slot_of(sample)].number);
  }

 private:
  struct Slot {
    Sample sample = -1;
    Sample number = 0;
  };

  [[nodiscard]] std::size_t first_slot(Sample sample) const;
  /// The one that holds the sample, or else the empty one where it belongs.
  [[nodiscard]] std::size_t slot_of(Sample sample) const;
  Sample add(Sample sample);

  std::vector<Slot> slots_;
  Sample count_ = 0;
};

}  // namespace quod::weights
