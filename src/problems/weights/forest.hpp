// The measurements as a graph, for the witness, the explanation and the picture.
#pragma once

#include <cstddef>
#include <vector>

#include "quod/weights.hpp"

namespace quod::weights {

/// Numbers the samples that a log mentions from 0, so that memory follows the log's length.
class Roster {
 public:
  explicit Roster(const Instance& log);

  [[nodiscard]] std::size_t size() const { return samples_.size(); }
  [[nodiscard]] std::size_t place_of(Sample sample) const;

 private:
  std::vector<Sample> samples_;
};

/// Which samples the measurements so far relate.
class Groups {
 public:
  explicit Groups(const Roster& roster);

  /// Whether the measurement relates its samples for the first time.
  bool join(const Operation& measurement);
  [[nodiscard]] std::size_t size_around(Sample sample) const { return sizes_[head_of(sample)]; }

 private:
  [[nodiscard]] std::size_t head_of(Sample sample) const;

  const Roster* roster_;
  std::vector<std::size_t> parents_;
  std::vector<std::size_t> sizes_;
};

}  // namespace quod::weights
