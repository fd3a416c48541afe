// Takes the place of solve.cpp in a bundle, which leaves out the transforms for long rows.
#pragma once

#include <cstddef>

#include "core/solving/limits.hpp"
#include "core/solving/preconditions.hpp"
#include "core/solving/wide.hpp"
#include "problems/automaton/power.hpp"
#include "problems/automaton/rules.hpp"
#include "quod/automaton.hpp"

namespace quod::automaton {

inline Solution solve(const Instance& row, const Budget& budget) {
  require_valid(row);
  constexpr std::size_t most_cells = 1000;
  require(row.cells.size() <= most_cells && sums_stay_within(~Uint128{0}, row),
          "N or M is too large for this bundle; `quod solve` takes them");
  Pacer pacer{budget};
  return {.cells = evolve_by_schoolbook(row, pacer)};
}

}  // namespace quod::automaton
