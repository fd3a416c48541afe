// Chooses the cheapest way to reach the last step; editorial.md has the method.
#include <cstddef>
#include <cstdint>

#include "core/solving/limits.hpp"
#include "core/solving/wide.hpp"
#include "problems/automaton/modulus.hpp"
#include "problems/automaton/one_way.hpp"
#include "problems/automaton/power.hpp"
#include "problems/automaton/rules.hpp"
#include "problems/automaton/step.hpp"
#include "problems/automaton/transform_squarer.hpp"
#include "quod/automaton.hpp"

namespace quod::automaton {

Solution solve(const Instance& row, const Budget& budget) {
  require_valid(row);
  Pacer pacer{budget};
  const Modulus modulus{row.modulus};
  const std::size_t count = row.cells.size();
  const std::uint64_t row_bytes = count * sizeof(Residue);

  // Any power costs about this many plain steps before and after its squarings.
  if (row.steps <= 2 * count) {
    require_memory(budget, (4 * row_bytes) + (row.steps * sizeof(Residue)));
    return {.cells = apply_polynomial(monomial(row.steps, row.steps + 1, modulus), row, pacer)};
  }

  // 128 bits hold 2 * 128 products of the largest residues.
  constexpr std::size_t most_schoolbook_cells = 128;
  if (count > most_schoolbook_cells) {
    require_memory(budget, (4 * row_bytes) + TransformSquarer::bytes_needed(count, modulus));
    return {.cells = flows_one_way(row.rule) ? evolve_one_way(row, pacer)
                                             : evolve_by_squaring<TransformSquarer>(row, pacer)};
  }
  if (modulus.fits<std::uint32_t>(2 * count)) {
    return {.cells = evolve_by_squaring<SchoolbookSquarer<std::uint32_t>>(row, pacer)};
  }
  return {.cells = evolve_by_squaring<SchoolbookSquarer<Uint128>>(row, pacer)};
}

}  // namespace quod::automaton
