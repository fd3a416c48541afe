#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/solving/limits.hpp"
#include "problems/automaton/modulus.hpp"
#include "problems/automaton/prime_transform.hpp"

namespace quod::automaton {

/// Multiplies polynomials modulo any number: exactly, modulo enough primes, and then by the Chinese
/// remainder theorem.
class Convolver {
 public:
  /// A polynomial's transform for each prime.
  using Spectrum = std::vector<std::vector<std::uint32_t>>;

  /// For factors of up to `terms` coefficients, at most 2^22.
  Convolver(Modulus modulus, std::size_t terms, Pacer& pacer);

  static std::size_t primes_needed(Modulus modulus, std::size_t terms);
  /// The transform's length at which a product of two such factors does not wrap around.
  static std::size_t length_for(std::size_t terms);

  [[nodiscard]] Spectrum transform(std::span<const Residue> polynomial, std::size_t length) const;

  /// The lowest `count` coefficients of the product modulo x^length - 1.
  [[nodiscard]] Polynomial multiply(Spectrum first, const Spectrum& second,
                                    std::size_t count) const;

 private:
  [[nodiscard]] Polynomial recombine(Spectrum& remainders, std::size_t count) const;

  Modulus modulus_;
  Pacer* pacer_;
  std::vector<PrimeTransform> transforms_;
};

}  // namespace quod::automaton
