#pragma once

#include <cstddef>
#include <vector>

#include "quod/weights.hpp"

namespace quod::weights {

/// Whether a table of all samples is no larger than the log itself.
inline bool has_few_samples(const Instance& log) {
  return static_cast<std::size_t>(log.sample_count) <= 4 * log.operations.size();
}

/// Numbers the samples that a log mentions from 0, so that memory follows the log's length.
class SampleNumbers {
 public:
  explicit SampleNumbers(const Instance& log, const Budget& budget = {});

  [[nodiscard]] std::size_t size() const { return samples_.size(); }
  [[nodiscard]] std::size_t number_of(Sample sample) const;

 private:
  std::vector<Sample> samples_;
  std::vector<Sample> numbers_;  // For every sample if there are few, and else empty.
};

}  // namespace quod::weights
