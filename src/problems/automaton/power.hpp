// Cayley-Hamilton: K^T = r(K), where r is x^T modulo the characteristic polynomial of K.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "core/solving/limits.hpp"
#include "core/solving/vectorised.hpp"
#include "core/solving/wide.hpp"
#include "problems/automaton/modulus.hpp"
#include "problems/automaton/step.hpp"
#include "quod/automaton.hpp"

namespace quod::automaton {

/// How many values the processor multiplies at once.
template <typename Value>
inline constexpr std::size_t dot_product_step = sizeof(Value) == 2 ? 16 : 1;

/// Each sum becomes the dot product of `factor` and as many values, which start `stride` further on
/// for each.
template <typename Value, typename Sum>
QUOD_VECTORISED void dot_products(const Value* values, std::size_t stride,
                                  const std::vector<Value>& factor, std::span<Sum> sums) {
  const std::size_t length = factor.size() / dot_product_step<Value> * dot_product_step<Value>;
  for (Sum& sum : sums) {
    Sum total = 0;
    for (std::size_t index = 0; index < length; ++index) {
      total += static_cast<Sum>(values[index]) * factor[index];
    }
    sum = total;
    values += stride;
  }
}

/// Squares polynomials modulo a monic one of degree N, in O(N^2). A Value must hold a residue, and
/// a Sum 2 N products.
template <typename Value, typename Sum>
class SchoolbookSquarer {
 public:
  /// The divisor comes without its leading 1.
  SchoolbookSquarer(const Polynomial& divisor, Modulus modulus, Pacer& pacer)
      : modulus_{modulus},
        pacer_{&pacer},
        factor_(divisor.size() + (-divisor.size() % dot_product_step<Value>)),
        shifted_((2 * divisor.size()) + factor_.size()),
        high_powers_(divisor.size() * factor_.size()),
        square_(2 * divisor.size()),
        folded_(divisor.size()) {
    const std::size_t degree = divisor.size();
    Polynomial power(degree);
    power.back() = modulus.reduce(1U);
    for (std::size_t excess = 0; excess < degree; ++excess) {
      const auto carried = static_cast<Sum>(modulus.negate(power.back()));
      for (std::size_t index = degree; index-- > 0;) {
        const auto lower = static_cast<Sum>(index > 0 ? power[index - 1] : 0);
        power[index] = modulus.reduce(lower + (carried * static_cast<Sum>(divisor[index])));
        high_powers_[(index * factor_.size()) + excess] = static_cast<Value>(power[index]);
      }
    }
  }

  /// Replaces N coefficients by those of their square times x^shift, for a shift of 0 or 1.
  QUOD_VECTORISED void square(Polynomial& polynomial, std::size_t shift) {
    const Modulus modulus = modulus_;  // No store can change a copy, so it stays in registers.
    const std::size_t degree = polynomial.size();
    shifted_[degree - 1] = shifted_[(2 * degree) - 1] = 0;
    for (std::size_t power = 0; power < degree; ++power) {
      const auto coefficient = static_cast<Value>(polynomial[power]);
      shifted_[degree - 1 + shift + power] = factor_[degree - 1 - power] = coefficient;
    }
    dot_products<Value, Sum>(shifted_.data(), 1, factor_, square_);
    for (std::size_t excess = 0; excess < degree; ++excess) {
      factor_[excess] = static_cast<Value>(modulus.reduce(square_[degree + excess]));
    }
    dot_products<Value, Sum>(high_powers_.data(), factor_.size(), factor_, folded_);
    for (std::size_t power = 0; power < degree; ++power) {
      polynomial[power] = modulus.reduce(square_[power] + folded_[power]);
    }
    pacer_->tick(degree * degree);
  }

 private:
  Modulus modulus_;
  Pacer* pacer_;
  std::vector<Value> factor_;   // Filled up with zeros to whole vectors.
  std::vector<Value> shifted_;  // The polynomial times x^(N - 1 + shift).
  /// Row i has coefficient i of x^N, x^(N + 1) and so on, modulo the divisor.
  std::vector<Value> high_powers_;
  std::vector<Sum> square_;
  std::vector<Sum> folded_;
};

/// x^exponent, as `size` coefficients.
inline Polynomial monomial(std::size_t exponent, std::size_t size, Modulus modulus) {
  Polynomial polynomial(size);
  polynomial[exponent] = modulus.reduce(1U);
  return polynomial;
}

/// The row after all its steps.
template <typename Squarer>
std::vector<Residue> evolve_by_squaring(const Instance& row, Pacer& pacer) {
  const Modulus modulus{row.modulus};
  const std::size_t degree = row.cells.size();
  Squarer squarer{characteristic_polynomial(row, pacer), modulus, pacer};
  // The exponent's leading bits need no squaring while the power stays below the divisor's degree.
  unsigned bits_left = 0;
  while (row.steps >> bits_left >= degree) {
    ++bits_left;
  }
  Polynomial remainder = monomial(row.steps >> bits_left, degree, modulus);
  while (bits_left-- > 0) {
    squarer.square(remainder, (row.steps >> bits_left) & 1U);
  }
  return apply_polynomial(remainder, row, pacer);
}

/// Whether no sum of a SchoolbookSquarer for this row can pass `most`.
inline bool sums_stay_within(Uint128 most, const Instance& row) {
  return Uint128{row.modulus} * row.modulus <= most / (Uint128{2} * row.cells.size());
}

/// The row's sums must fit 128 bits.
inline std::vector<Residue> evolve_by_schoolbook(const Instance& row, Pacer& pacer) {
  // These types are signed, as the processor's dot product is.
  if (sums_stay_within(std::numeric_limits<std::int32_t>::max(), row)) {
    return evolve_by_squaring<SchoolbookSquarer<std::int16_t, std::int32_t>>(row, pacer);
  }
  return evolve_by_squaring<SchoolbookSquarer<Residue, Uint128>>(row, pacer);
}

}  // namespace quod::automaton
