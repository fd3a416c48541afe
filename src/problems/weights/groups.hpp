// A plain union-find over the measurements, for the witness, the explanation and the picture.
#pragma once

#include <cstddef>
#include <numeric>
#include <utility>
#include <vector>

#include "problems/weights/sample_numbers.hpp"

namespace quod::weights {

/// Which samples the measurements so far relate.
class Groups {
 public:
  explicit Groups(const SampleNumbers& numbers)
      : numbers_{&numbers}, parents_(numbers.size()), sizes_(numbers.size(), 1) {
    std::iota(parents_.begin(), parents_.end(), std::size_t{0});
  }

  /// Whether the measurement relates its samples for the first time.
  bool join(const Operation& measurement) {
    std::size_t larger = root_of(measurement.from);
    std::size_t smaller = root_of(measurement.to);
    if (larger == smaller) {
      return false;
    }
    if (sizes_[larger] < sizes_[smaller]) {
      std::swap(larger, smaller);
    }
    parents_[smaller] = larger;
    sizes_[larger] += sizes_[smaller];
    return true;
  }

  [[nodiscard]] std::size_t size_around(Sample sample) const { return sizes_[root_of(sample)]; }

 private:
  [[nodiscard]] std::size_t root_of(Sample sample) const {
    std::size_t place = numbers_->number_of(sample);
    while (parents_[place] != place) {
      place = parents_[place];
    }
    return place;
  }

  const SampleNumbers* numbers_;
  std::vector<std::size_t> parents_;
  std::vector<std::size_t> sizes_;
};

}  // namespace quod::weights
