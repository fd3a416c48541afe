// Values of the contest's size as integers, for making and simplifying inputs.
#pragma once

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <string>

#include "core/solving/wide.hpp"
#include "core/text/text.hpp"

namespace quod::outlier {

/// A value in units of its last decimal place.
using Units = Int128;

constexpr Units ten_to(std::int64_t exponent) {
  Units power = 1;
  for (; exponent > 0; --exponent) {
    power *= 10;
  }
  return power;
}

constexpr Units size_of(Units value) {
  return value < 0 ? -value : value;
}

/// With a point, and no more places than it needs but at least one.
inline std::string spelled(Units value, int places) {
  std::string text;
  for (Units rest = size_of(value); rest != 0 || std::ssize(text) <= places; rest /= 10) {
    text += static_cast<char>('0' + (rest % 10));
  }
  std::ranges::reverse(text);
  text.insert(text.end() - places, '.');
  text.resize(std::max(text.find_last_not_of('0') + 1, text.find('.') + 2));
  return concat(value < 0 ? "-" : "", text);
}

}  // namespace quod::outlier
