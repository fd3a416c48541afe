#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "core/wide.hpp"
#include "problems/outlier/decimal.hpp"

namespace quod::outlier {

/// Enough for every input of the contest.
struct WordArithmetic {
  using Integer = Int128;

  static constexpr std::size_t bits = 127;

  static Integer scaled(const Decimal& decimal, std::int64_t places) {
    Integer number = 0;
    for (const std::string_view digits : {decimal.whole, decimal.fraction}) {
      for (const char digit : digits) {
        number = (10 * number) + (digit - '0');
      }
    }
    for (std::int64_t place = decimal.places(); place < places; ++place) {
      number *= 10;
    }
    return decimal.negative ? -number : number;
  }
};

}  // namespace quod::outlier
