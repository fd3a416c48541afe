#pragma once

#include <cstddef>
#include <cstdint>

#include "core/solving/limits.hpp"
#include "problems/automaton/convolver.hpp"
#include "problems/automaton/modulus.hpp"

namespace quod::automaton {

/// Does the work of SchoolbookSquarer in O(N log N).
class TransformSquarer {
 public:
  TransformSquarer(const Polynomial& divisor, Modulus modulus, Pacer& pacer);

  /// A bound on the memory that it holds at once.
  static std::uint64_t bytes_needed(std::size_t degree, Modulus modulus);

  void square(Polynomial& polynomial, std::size_t shift) const;

 private:
  [[nodiscard]] Polynomial reciprocal_series(const Polynomial& series) const;

  Modulus modulus_;
  std::size_t length_;
  Convolver convolver_;
  Convolver::Spectrum divisor_;     // Without its leading 1, at half the length.
  Convolver::Spectrum reciprocal_;  // Of the divisor with its coefficients reversed, modulo x^N.
};

}  // namespace quod::automaton
