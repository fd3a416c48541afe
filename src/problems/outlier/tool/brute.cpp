#include <gmpxx.h>

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <vector>

#include "generated/outlier_tool.hpp"
#include "problems/outlier/big_arithmetic.hpp"
#include "problems/outlier/rules.hpp"

namespace quod::outlier {
namespace {

/// The least noise with which the other values fit. Their highest divided difference must vanish,
/// and noise of size 1 moves it by at most the sum of its coefficients' sizes.
mpq_class noise_without(long left_out, const Values& values) {
  const long count = std::ssize(values.decimals);
  mpq_class divided_difference;
  mpq_class reach;
  for (long point = 0; point < count; ++point) {
    if (point == left_out) {
      continue;
    }
    mpq_class coefficient = 1;
    for (long other = 0; other < count; ++other) {
      if (other != left_out && other != point) {
        coefficient /= point - other;
      }
    }
    divided_difference +=
        coefficient * BigArithmetic::scaled(values.decimals[point], values.places);
    reach += abs(coefficient);
  }
  return abs(divided_difference) / reach;
}

}  // namespace

/// Leaves out each value in turn, and names the one without which the rest fit best. O(values^3).
Solution brute(const Instance& samples) {
  const Values values = require_valid(samples);
  std::vector<mpq_class> noise(samples.values.size());
  for (long index = 0; index < std::ssize(noise); ++index) {
    noise[index] = noise_without(index, values);
  }
  return {.index = static_cast<std::size_t>(std::min_element(noise.begin(), noise.end()) -
                                            noise.begin())};
}

}  // namespace quod::outlier
