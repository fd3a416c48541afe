#include "problems/weights/groups.hpp"

#include <numeric>
#include <utility>

namespace quod::weights {

Groups::Groups(const SampleNumbers& numbers)
    : numbers_{&numbers}, parents_(numbers.size()), sizes_(numbers.size(), 1) {
  std::iota(parents_.begin(), parents_.end(), std::size_t{0});
}

bool Groups::join(const Operation& measurement) {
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

std::size_t Groups::root_of(Sample sample) const {
  std::size_t place = numbers_->number_of(sample);
  while (parents_[place] != place) {
    place = parents_[place];
  }
  return place;
}

}  // namespace quod::weights
