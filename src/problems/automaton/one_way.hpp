// Rows in which nothing flows left, or nothing flows right.
#pragma once

#include <vector>

#include "core/solving/limits.hpp"
#include "quod/automaton.hpp"

namespace quod::automaton {

constexpr bool flows_one_way(Rule rule) {
  return rule.left == 0 || rule.right == 0;
}

/// The row after all its steps, in O(N log N log T). The rule must flow one way.
std::vector<Residue> evolve_one_way(const Instance& row, Pacer& pacer);

}  // namespace quod::automaton
