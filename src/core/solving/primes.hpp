// Tells whether a machine word is prime.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "core/solving/wide.hpp"

namespace quod {

/// The Miller-Rabin test to one base. Primes pass. The number is odd and above the base.
inline bool is_strong_probable_prime(std::uint64_t number, std::uint64_t base) {
  const auto times = [number](std::uint64_t first, std::uint64_t second) {
    return static_cast<std::uint64_t>(Uint128{first} * second % number);
  };
  const int twos = std::countr_zero(number - 1);
  std::uint64_t power = 1;
  for (std::uint64_t exponent = (number - 1) >> twos; exponent != 0; exponent /= 2) {
    if (exponent % 2 == 1) {
      power = times(power, base);
    }
    base = times(base, base);
  }
  if (power == 1) {
    return true;
  }
  for (int squarings = 1; squarings < twos && power != number - 1; ++squarings) {
    power = times(power, power);
  }
  return power == number - 1;
}

/// Exact: no composite below 2^64 passes the test to all of the first twelve primes.
inline bool is_prime(std::uint64_t number) {
  constexpr std::array<unsigned, 12> bases{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
  for (const unsigned base : bases) {
    if (number % base == 0) {
      return number == base;
    }
  }
  return number > 1 && std::ranges::all_of(bases, [number](unsigned base) {
           return is_strong_probable_prime(number, base);
         });
}

}  // namespace quod
