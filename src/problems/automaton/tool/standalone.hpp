// Takes the place of solve.cpp in a bundle, which leaves out the transforms for long rows.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/solving/limits.hpp"
#include "core/solving/preconditions.hpp"
#include "problems/automaton/modulus.hpp"
#include "problems/automaton/power.hpp"
#include "problems/automaton/rules.hpp"
#include "quod/automaton.hpp"

namespace quod::automaton {

inline Solution solve(const Instance& row, const Budget& budget) {
  require_valid(row);
  constexpr std::size_t most_cells = 1000;
  const std::size_t count = row.cells.size();
  require(count <= most_cells && Modulus{row.modulus}.fits<std::uint32_t>(4 * count),
          "N or M is too large for this bundle; `quod solve` takes them");
  Pacer pacer{budget};
  return {.cells = evolve_by_squaring<SchoolbookSquarer<std::int16_t, std::int32_t>>(row, pacer)};
}

}  // namespace quod::automaton
