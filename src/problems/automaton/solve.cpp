// Chooses the cheapest way to reach the last step; editorial.md has the method.
#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <utility>
#include <vector>

#include "core/solving/limits.hpp"
#include "core/solving/wide.hpp"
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

/// With one or two cells K is B + D, where D^2 is a number. So each power of K is u + v D.
std::vector<Residue> evolve_pair(const Instance& row, Modulus modulus) {
  const Rule& rule = row.rule;
  const bool is_single = row.cells.size() == 1;
  const Residue d_squared = is_single ? 0 : modulus.multiply(rule.left, rule.right);
  const auto dot = [&](Residue first, Residue weight, Residue second, Residue other_weight) {
    return modulus.reduce((Uint128{first} * weight) + (Uint128{second} * other_weight));
  };
  Residue u = modulus.reduce(1U);
  Residue v = 0;
  for (auto bit = std::bit_width(row.steps); bit-- > 0;) {
    std::tie(u, v) = std::pair{dot(u, u, modulus.multiply(v, v), d_squared), dot(u, v, v, u)};
    if (((row.steps >> bit) & 1U) != 0) {
      std::tie(u, v) = std::pair{dot(u, rule.centre, v, d_squared), dot(u, 1, v, rule.centre)};
    }
  }
  if (is_single) {
    return {modulus.multiply(u, row.cells[0])};
  }
  return {dot(u, row.cells[0], v, modulus.multiply(rule.right, row.cells[1])),
          dot(u, row.cells[1], v, modulus.multiply(rule.left, row.cells[0]))};
}

}  // namespace

Solution solve(const Instance& row, const Budget& budget) {
  require_valid(row);
  Pacer pacer{budget};
  const Modulus modulus{row.modulus};
  const std::size_t count = row.cells.size();
  const std::uint64_t row_bytes = count * sizeof(Residue);

  if (count <= 2) {
    return {.cells = evolve_pair(row, modulus)};
  }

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
