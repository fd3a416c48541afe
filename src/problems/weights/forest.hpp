// The measurements as a graph, for the witness, the explanation and the picture.
#pragma once

#include <cstddef>
#include <vector>

#include "problems/weights/roster.hpp"

namespace quod::weights {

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
