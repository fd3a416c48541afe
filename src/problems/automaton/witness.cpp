#include "quod/automaton.hpp"

namespace quod::automaton {

// The row is its own witness.
Solution solve_with_witness(const Instance& row, const Budget& budget) {
  return solve(row, budget);
}

}  // namespace quod::automaton
