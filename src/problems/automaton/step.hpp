// The step matrix K, which is never written out.
#pragma once

#include <vector>

#include "core/solving/limits.hpp"
#include "problems/automaton/modulus.hpp"
#include "quod/automaton.hpp"

namespace quod::automaton {

/// det(x - K) without its leading 1. O(cells^2).
Polynomial characteristic_polynomial(const Instance& row, Pacer& pacer);

/// polynomial(K) applied to the row, by Horner's rule. O(cells * degree).
std::vector<Residue> apply_polynomial(const Polynomial& polynomial, const Instance& row,
                                      Pacer& pacer);

}  // namespace quod::automaton
