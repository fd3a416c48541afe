// One-Dimensional Cellular Automaton: run a linear rule on a row of residues for very many steps.
#pragma once

#include <cstdint>
#include <vector>

#include "quod/budget.hpp"
#include "quod/verdict.hpp"

namespace quod::automaton {

/// From 0 to the modulus less 1.
using Residue = std::uint64_t;

/// A step turns each cell into the sum of its left neighbour, itself and its right neighbour, with
/// these weights. Beyond the row's ends all is 0.
struct Rule {
  Residue left = 0;
  Residue centre = 0;
  Residue right = 0;
};

struct Instance {
  /// From 1 to 10^18; it need not be prime.
  std::uint64_t modulus = 1;
  Rule rule;
  /// From 0 to 10^18.
  std::uint64_t steps = 0;
  /// From 1 to 4 * 10^6 of them.
  std::vector<Residue> cells;
};

struct Solution {
  std::vector<Residue> cells;
};

/// The row after all the steps. For N cells and T steps, O(N min(N, T) + N log N log T) time and
/// O(N) memory. Throws InvalidInstance, or OutOfBudget at a limit.
[[nodiscard]] Solution solve(const Instance& row, const Budget& budget = {});

/// The same as solve: verify needs no witness.
[[nodiscard]] Solution solve_with_witness(const Instance& row, const Budget& budget = {});

/// Works the row out again by another method, in O(N T) or O(N^2 log T). That gives Proof::complete
/// up to a fixed effort of a second or two; past it any well-formed claim gets Proof::none.
[[nodiscard]] Verdict verify(const Instance& row, const Solution& claim, const Budget& budget = {});

}  // namespace quod::automaton
