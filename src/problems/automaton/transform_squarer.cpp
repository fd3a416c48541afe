#include "problems/automaton/transform_squarer.hpp"

#include <algorithm>
#include <cstdint>
#include <span>

namespace quod::automaton {

TransformSquarer::TransformSquarer(const Polynomial& divisor, Modulus modulus, Pacer& pacer)
    : modulus_{modulus},
      length_{Convolver::length_for(divisor.size())},
      convolver_{modulus, divisor.size(), pacer},
      divisor_{convolver_.transform(divisor, length_ / 2)} {
  Polynomial reversed{modulus.reduce(1U)};
  reversed.insert(reversed.end(), divisor.rbegin(), divisor.rend() - 1);
  reciprocal_ = convolver_.transform(reciprocal_series(reversed), length_);
}

std::uint64_t TransformSquarer::bytes_needed(std::size_t degree, Modulus modulus) {
  // For each prime, two lengths of roots and four of spectra; and a few polynomials.
  const std::uint64_t words =
      6 * Convolver::length_for(degree) * Convolver::primes_needed(modulus, degree);
  return (words * sizeof(std::uint32_t)) + (8 * degree * sizeof(Residue));
}

// Newton's iteration g <- g (2 - f g) doubles the number of right terms. The series f starts with
// 1, so no residue is ever divided by.
Polynomial TransformSquarer::reciprocal_series(const Polynomial& series) const {
  Polynomial reciprocal{series.front()};
  while (reciprocal.size() < series.size()) {
    const std::size_t known = reciprocal.size();
    const std::size_t wanted = std::min(2 * known, series.size());
    const std::size_t length = Convolver::length_for(wanted);
    const Convolver::Spectrum so_far = convolver_.transform(reciprocal, length);
    const Polynomial almost_one = convolver_.multiply(
        convolver_.transform(std::span{series}.first(wanted), length), so_far, wanted);
    const Polynomial excess = convolver_.multiply(
        convolver_.transform(std::span{almost_one}.subspan(known), length), so_far, wanted - known);
    for (const Residue coefficient : excess) {
      reciprocal.push_back(modulus_.negate(coefficient));
    }
  }
  return reciprocal;
}

void TransformSquarer::square(Polynomial& polynomial, std::size_t shift) const {
  const std::size_t degree = polynomial.size();
  const Convolver::Spectrum factor = convolver_.transform(polynomial, length_);
  Polynomial dividend = convolver_.multiply(factor, factor, (2 * degree) - shift);
  dividend.insert(dividend.begin(), shift, 0);

  // Read from the top down, division is a product of power series.
  const Polynomial top(dividend.rbegin(), dividend.rend() - static_cast<std::ptrdiff_t>(degree));
  Polynomial quotient =
      convolver_.multiply(convolver_.transform(top, length_), reciprocal_, degree);
  std::ranges::reverse(quotient);

  // The remainder is dividend - quotient * (x^N + divisor). It has only N terms, so it is enough to
  // know it modulo x^half - 1.
  const std::size_t half = length_ / 2;
  const Polynomial multiple =
      convolver_.multiply(convolver_.transform(quotient, half), divisor_, degree);
  for (std::size_t power = 0; power < degree; ++power) {
    const std::size_t wrapped = power + half;
    const Residue carried = wrapped < dividend.size()
                                ? modulus_.subtract(quotient[wrapped - degree], dividend[wrapped])
                                : 0;
    polynomial[power] =
        modulus_.subtract(modulus_.subtract(dividend[power], multiple[power]), carried);
  }
}

}  // namespace quod::automaton
