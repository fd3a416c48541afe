// Chooses the cheapest way to reach the last step; editorial.md has the method.
#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/solving/limits.hpp"
#include "problems/automaton/convolver.hpp"
#include "problems/automaton/modulus.hpp"
#include "problems/automaton/power.hpp"
#include "problems/automaton/rules.hpp"
#include "problems/automaton/step.hpp"
#include "problems/automaton/transform_squarer.hpp"
#include "quod/automaton.hpp"

namespace quod::automaton {
namespace {

/// For a rule whose left or right weight is 0, in O(N log N log T). Read in the direction that
/// values move, the row is a polynomial that each step multiplies by centre + side weight * x.
/// Values that pass the end never return, so the powers from x^N on are dropped.
std::vector<Residue> evolve_one_way(const Instance& row, Pacer& pacer) {
  const std::size_t count = row.cells.size();
  if (row.rule.centre == 0 && row.steps >= count) {
    return std::vector<Residue>(count);
  }
  const Modulus modulus{row.modulus};
  const Convolver convolver{modulus, count, pacer};
  const std::size_t length = Convolver::length_for(count);

  Instance pulse{.modulus = row.modulus,
                 .rule = {.left = row.rule.left + row.rule.right, .centre = row.rule.centre},
                 .cells = Polynomial(count)};
  pulse.cells.front() = modulus.reduce(1U);
  const Polynomial one_step{0, modulus.reduce(1U)};
  for (auto bit = static_cast<unsigned>(std::bit_width(row.steps)); bit-- > 0;) {
    const Convolver::Spectrum factor = convolver.transform(pulse.cells, length);
    pulse.cells = convolver.multiply(factor, factor, count);
    if (((row.steps >> bit) & 1U) != 0) {
      pulse.cells = apply_polynomial(one_step, pulse, pacer);
    }
  }

  const auto turn_if_leftward = [&](Polynomial cells) {
    if (row.rule.right != 0) {
      std::ranges::reverse(cells);
    }
    return cells;
  };
  return turn_if_leftward(
      convolver.multiply(convolver.transform(turn_if_leftward(row.cells), length),
                         convolver.transform(pulse.cells, length), count));
}

}  // namespace

Solution solve(const Instance& row, const Budget& budget) {
  require_valid(row);
  Pacer pacer{budget};
  const Modulus modulus{row.modulus};
  const std::size_t count = row.cells.size();
  const std::uint64_t row_bytes = count * sizeof(Residue);

  // Squaring costs about 2 N plain steps to set up and to apply, so fewer steps are simply run.
  if (row.steps <= 2 * count) {
    require_memory(budget, (4 * row_bytes) + (row.steps * sizeof(Residue)));
    return {.cells = apply_polynomial(monomial(row.steps, row.steps + 1, modulus), row, pacer)};
  }

  // The limit comes from overflow: 128 bits hold 2 * 128 products of the largest residues.
  constexpr std::size_t most_schoolbook_cells = 128;
  if (count > most_schoolbook_cells) {
    require_memory(budget, (4 * row_bytes) + TransformSquarer::bytes_needed(count, modulus));
    const bool is_one_way = row.rule.left == 0 || row.rule.right == 0;
    return {.cells = is_one_way ? evolve_one_way(row, pacer)
                                : evolve_by_squaring<TransformSquarer>(row, pacer)};
  }
  return {.cells = evolve_by_schoolbook(row, pacer)};
}

}  // namespace quod::automaton
