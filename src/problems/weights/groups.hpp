// A plain union-find over the measurements, for the witness, the explanation and the picture.
#pragma once

#include <cstddef>
#include <vector>

#include "problems/weights/sample_numbers.hpp"

namespace quod::weights {

/// Which samples the measurements so far relate.
class Groups {
 public:
  explicit Groups(const SampleNumbers& numbers);

  /// Whether the measurement relates its samples for the first time.
  bool join(const Operation& measurement);
  [[nodiscard]] std::size_t size_around(Sample sample) const { return sizes_[root_of(sample)]; }

 private:
  [[nodiscard]] std::size_t root_of(Sample sample) const;

  const SampleNumbers* numbers_;
  std::vector<std::size_t> parents_;
  std::vector<std::size_t> sizes_;
};

}  // namespace quod::weights
