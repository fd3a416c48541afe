#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "problems/automaton/modulus.hpp"

namespace quod::automaton {

/// A constant with its ratio to the prime, so that multiplying by it needs no division (Shoup).
struct Twiddle {
  std::uint32_t value = 0;
  std::uint32_t ratio = 0;  // value * 2^32 / prime.
};

/// The number-theoretic transform modulo one prime below 2^30. Lengths are powers of two.
class PrimeTransform {
 public:
  /// `longest` is at least 2 and divides prime - 1.
  PrimeTransform(std::uint32_t prime, std::size_t longest);

  [[nodiscard]] const Modulus& prime() const { return prime_; }

  /// Turns coefficients into values at the roots of unity. Both are below the prime.
  void evaluate(std::span<std::uint32_t> values) const;

  /// Turns `values` into the coefficients of the cyclic product of two evaluated polynomials.
  void multiply_and_interpolate(std::span<std::uint32_t> values,
                                std::span<const std::uint32_t> other) const;

 private:
  Modulus prime_;
  // In bit-reversed order, so that every level of every length reads a prefix.
  std::vector<Twiddle> roots_;
  std::vector<Twiddle> inverse_roots_;
};

}  // namespace quod::automaton
