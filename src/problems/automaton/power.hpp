// Cayley-Hamilton: K^T = r(K), where r is x^T modulo the characteristic polynomial of K.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/solving/limits.hpp"
#include "problems/automaton/modulus.hpp"
#include "problems/automaton/step.hpp"
#include "quod/automaton.hpp"

namespace quod::automaton {

/// Squares polynomials modulo a monic one of degree N, in O(N^2). A Sum must hold 2 N products.
template <typename Sum>
class SchoolbookSquarer {
 public:
  /// The divisor comes without its leading 1.
  SchoolbookSquarer(const Polynomial& divisor, Modulus modulus, Pacer& pacer)
      : modulus_{modulus}, pacer_{&pacer}, factor_(divisor.size()), sums_(2 * divisor.size()) {
    for (const Residue coefficient : divisor) {
      leading_power_.push_back(static_cast<Sum>(modulus.negate(coefficient)));
    }
  }

  /// Replaces N coefficients by those of their square times x^shift, for a shift of 0 or 1.
  void square(Polynomial& polynomial, std::size_t shift) {
    const std::size_t degree = polynomial.size();
    std::ranges::transform(polynomial, factor_.begin(),
                           [](Residue coefficient) { return static_cast<Sum>(coefficient); });
    std::ranges::fill(sums_, 0);
    for (std::size_t power = 0; power < degree; ++power) {
      add_multiple(factor_, polynomial[power], power + shift);
    }
    for (std::size_t power = 2 * degree; power-- > degree;) {
      add_multiple(leading_power_, modulus_.reduce(sums_[power]), power - degree);
    }
    for (std::size_t power = 0; power < degree; ++power) {
      polynomial[power] = modulus_.reduce(sums_[power]);
    }
    pacer_->tick(degree * degree);
  }

 private:
  void add_multiple(const std::vector<Sum>& addend, Residue weight, std::size_t shift) {
    for (std::size_t power = 0; power < addend.size(); ++power) {
      sums_[shift + power] += static_cast<Sum>(weight) * addend[power];
    }
  }

  Modulus modulus_;
  Pacer* pacer_;
  std::vector<Sum> leading_power_;  // x^N modulo the divisor.
  std::vector<Sum> factor_;
  std::vector<Sum> sums_;
};

/// x^exponent, as `size` coefficients.
inline Polynomial monomial(std::size_t exponent, std::size_t size, Modulus modulus) {
  Polynomial polynomial(size);
  polynomial[exponent] = modulus.reduce(1U);
  return polynomial;
}

/// The row after all its steps. With SchoolbookSquarer<std::uint32_t> it serves the whole contest.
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

}  // namespace quod::automaton
