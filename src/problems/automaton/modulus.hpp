#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <limits>
#include <vector>

#include "core/solving/wide.hpp"
#include "quod/automaton.hpp"

namespace quod::automaton {

/// Coefficients, from the constant one up.
using Polynomial = std::vector<Residue>;

/// Arithmetic modulo any number from 1 to 2^60.
class Modulus {
 public:
  explicit Modulus(std::uint64_t value)
      : value_{value}, reciprocal_{std::numeric_limits<std::uint64_t>::max() / value} {}

  [[nodiscard]] std::uint64_t value() const { return value_; }

  template <typename Sum>
  [[nodiscard]] Residue reduce(Sum sum) const {
    if constexpr (std::same_as<Sum, Uint128>) {
      if (sum >> 64U != 0) {
        return static_cast<Residue>(sum % value_);
      }
    }
    // Barrett's estimate of the quotient is short by at most 1.
    if constexpr (std::same_as<Sum, std::int32_t>) {
      // In 32 bits a loop can reduce several sums at once.
      const auto word = static_cast<std::uint32_t>(sum);
      const auto divisor = static_cast<std::uint32_t>(value_);
      const auto ratio = static_cast<std::uint32_t>(reciprocal_ >> 32U);
      const auto quotient = static_cast<std::uint32_t>((std::uint64_t{word} * ratio) >> 32U);
      const std::uint32_t rest = word - (quotient * divisor);
      return std::min(rest, rest - divisor);
    }
    const auto word = static_cast<std::uint64_t>(sum);
    const auto quotient = static_cast<std::uint64_t>((Uint128{word} * reciprocal_) >> 64U);
    const std::uint64_t rest = word - (quotient * value_);
    return rest >= value_ ? rest - value_ : rest;
  }

  [[nodiscard]] Residue multiply(Residue first, Residue second) const {
    return reduce(Uint128{first} * second);
  }
  [[nodiscard]] Residue subtract(Residue first, Residue second) const {
    return first - second + (first < second ? value_ : 0);
  }
  [[nodiscard]] Residue negate(Residue residue) const { return subtract(0, residue); }

  [[nodiscard]] Residue power(Residue base, std::uint64_t exponent) const {
    Residue result = reduce(1U);
    for (; exponent != 0; exponent /= 2) {
      if (exponent % 2 == 1) {
        result = multiply(result, base);
      }
      base = multiply(base, base);
    }
    return result;
  }

 private:
  std::uint64_t value_;
  std::uint64_t reciprocal_;
};

}  // namespace quod::automaton
