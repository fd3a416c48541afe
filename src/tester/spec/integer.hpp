// The numbers of an input format, and intervals of them. Arithmetic saturates.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

#include "core/solving/wide.hpp"

namespace quod::format {

using Integer = Int128;

/// 10^37. A finite result stops here, so the sum of any two still fits.
inline constexpr Integer largest =
    Integer{10'000'000'000'000'000'000ULL} * 1'000'000'000'000'000'000ULL;
/// No bound at all. Any result with it is unbounded too.
inline constexpr Integer unbounded = largest + 1;

constexpr Integer magnitude(Integer value) {
  return value < 0 ? -value : value;
}

[[nodiscard]] Integer plus(Integer left, Integer right);
[[nodiscard]] Integer times(Integer left, Integer right);
[[nodiscard]] Integer power(Integer base, Integer exponent);
/// Rounds down. The divisor is positive.
[[nodiscard]] Integer quotient(Integer dividend, Integer divisor);
[[nodiscard]] Integer greatest_common_divisor(Integer left, Integer right);

/// A real number is held as an integer, in units of its last decimal.
void append_number(std::string& out, Integer value, int decimals = 0);
[[nodiscard]] std::string spelled(Integer value, int decimals = 0);
/// Empty unless the token is spelled as a judge writes it, with at most that many decimals.
[[nodiscard]] std::optional<Integer> read_number(std::string_view token, int decimals = 0);

struct Interval {
  Integer least = -unbounded;
  Integer most = unbounded;

  [[nodiscard]] bool is_empty() const { return least > most; }
  [[nodiscard]] bool is_point() const { return least == most; }
  [[nodiscard]] Integer size() const { return plus(plus(most, -least), 1); }
  [[nodiscard]] bool contains(Integer value) const { return value >= least && value <= most; }
  [[nodiscard]] Integer nearest(Integer value) const {
    return std::max(least, std::min(value, most));
  }
  void intersect(Interval other) {
    *this = {std::max(least, other.least), std::min(most, other.most)};
  }
  friend bool operator==(Interval, Interval) = default;
};

}  // namespace quod::format
