#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <vector>

#include "quod/spacing.hpp"

namespace quod::spacing {

/// Break b is the place after the first b words.
using Break = std::size_t;

/// A line holds at most (width + 1) / 2 words, so breaks further back than this can be forgotten.
constexpr std::size_t breaks_in_reach(Columns width, std::size_t words) {
  return std::min(words, static_cast<std::size_t>(width / 2)) + 3;
}

/// The latest values of a sequence, by their position in it.
template <typename Value>
class RingBuffer {
 public:
  explicit RingBuffer(std::size_t count)
      : values_(std::bit_ceil(count)), mask_{values_.size() - 1} {}

  Value& operator[](std::size_t position) { return values_[position & mask_]; }

 private:
  std::vector<Value> values_;
  std::size_t mask_;
};

}  // namespace quod::spacing
