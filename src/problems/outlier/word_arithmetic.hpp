#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "core/solving/wide.hpp"
#include "core/text/eight_bytes.hpp"
#include "problems/outlier/decimal.hpp"

namespace quod::outlier {

template <typename Word>
struct FixedArithmetic {
  using Integer = Word;

  static constexpr std::size_t bits = (8 * sizeof(Word)) - 1;

  static Integer scaled(const Decimal& decimal, std::int64_t places) {
    const Integer number =
        followed_by_digits(followed_by_digits(Integer{0}, decimal.whole), decimal.fraction);
    return number * powers_of_ten[places - decimal.places()] * (decimal.negative ? -1 : 1);
  }

 private:
  static constexpr auto powers_of_ten = [] {
    std::array<Integer, (bits * 3 / 10) + 1> powers{1};
    for (std::size_t exponent = 1; exponent < powers.size(); ++exponent) {
      powers[exponent] = 10 * powers[exponent - 1];
    }
    return powers;
  }();
};

/// Enough for values of about ten places.
using NarrowArithmetic = FixedArithmetic<std::int64_t>;
/// Enough for every input of the contest.
using WordArithmetic = FixedArithmetic<Int128>;

}  // namespace quod::outlier
