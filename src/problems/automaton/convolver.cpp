#include "problems/automaton/convolver.hpp"

#include <array>
#include <bit>

#include "core/solving/wide.hpp"

namespace quod::automaton {
namespace {

// Each lies between 2^29 and 2^30, and is 1 modulo 2^23.
constexpr std::array<std::uint32_t, 5> transform_primes{645'922'817, 754'974'721, 880'803'841,
                                                        897'581'057, 998'244'353};
constexpr std::size_t bits_per_prime = 29;

}  // namespace

Convolver::Convolver(Modulus modulus, std::size_t terms, Pacer& pacer)
    : modulus_{modulus}, pacer_{&pacer} {
  for (const std::uint32_t prime :
       std::span{transform_primes}.first(primes_needed(modulus, terms))) {
    transforms_.emplace_back(prime, length_for(terms));
    pacer.tick(terms);
  }
}

std::size_t Convolver::primes_needed(Modulus modulus, std::size_t terms) {
  const std::size_t bits = (2 * std::bit_width(modulus.value())) + std::bit_width(terms);
  return (bits + bits_per_prime - 1) / bits_per_prime;
}

std::size_t Convolver::length_for(std::size_t terms) {
  return std::bit_ceil(2 * terms);
}

Convolver::Spectrum Convolver::transform(std::span<const Residue> polynomial,
                                         std::size_t length) const {
  Spectrum spectrum;
  for (const PrimeTransform& part : transforms_) {
    std::vector<std::uint32_t>& values = spectrum.emplace_back(length);
    for (std::size_t power = 0; power < polynomial.size(); ++power) {
      values[power] = static_cast<std::uint32_t>(part.prime().reduce(polynomial[power]));
    }
    part.evaluate(values);
    pacer_->tick(length);
  }
  return spectrum;
}

Polynomial Convolver::multiply(Spectrum first, const Spectrum& second, std::size_t count) const {
  for (std::size_t part = 0; part < transforms_.size(); ++part) {
    transforms_[part].multiply_and_interpolate(first[part], second[part]);
    pacer_->tick(first[part].size());
  }
  return recombine(first, count);
}

// Garner's method: the remainders become the digits d of the number d0 + p0 (d1 + p1 (d2 + ...)).
Polynomial Convolver::recombine(Spectrum& remainders, std::size_t count) const {
  Polynomial product(count);
  Residue place_value = 1;
  for (std::size_t part = 0; part < transforms_.size(); ++part) {
    const Modulus prime = transforms_[part].prime();
    std::vector<std::uint32_t>& digits = remainders[part];
    for (std::size_t earlier = 0; earlier < part; ++earlier) {
      // The primes ascend, so earlier primes and their digits are residues of this one.
      const Residue inverse = prime.power(transform_primes[earlier], prime.value() - 2);
      for (std::size_t power = 0; power < count; ++power) {
        const Residue rest = digits[power] + prime.value() - remainders[earlier][power];
        digits[power] = static_cast<std::uint32_t>(prime.reduce(rest * inverse));
      }
    }
    for (std::size_t power = 0; power < count; ++power) {
      product[power] = modulus_.reduce((Uint128{place_value} * digits[power]) + product[power]);
    }
    place_value = modulus_.multiply(place_value, prime.value());
    pacer_->tick(count);
  }
  return product;
}

}  // namespace quod::automaton
