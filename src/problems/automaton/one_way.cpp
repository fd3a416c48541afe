// Read along the flow, the row is a polynomial that each step multiplies by centre + inflow * x.
// What flows past the end never returns, so the powers from x^N on are simply dropped.
#include "problems/automaton/one_way.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>

#include "problems/automaton/convolver.hpp"
#include "problems/automaton/modulus.hpp"
#include "problems/automaton/step.hpp"

namespace quod::automaton {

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

}  // namespace quod::automaton
