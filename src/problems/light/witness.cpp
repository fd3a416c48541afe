#include <algorithm>
#include <utility>
#include <vector>

#include "core/solving/limits.hpp"
#include "problems/light/lamps.hpp"
#include "problems/light/parallel_search.hpp"
#include "problems/light/shadows.hpp"
#include "quod/light.hpp"

namespace quod::light {

Solution solve_with_witness(const Instance& scene, const Budget& budget) {
  const std::vector<Lamp> lit = best_lamps(scene, choose_lamps_in_parallel, budget);
  Witness witness;
  // Lamps at one place are seen together or not at all.
  for (LampIndex lamp = 0; lamp < scene.lamps.size(); ++lamp) {
    if (std::ranges::count(lit, scene.lamps[lamp].place, &Lamp::place) > 0) {
      witness.seen.push_back(lamp);
    }
  }
  Pacer pacer{budget};
  const std::vector<LampSet> shadows = shadows_of(scene.balloons, lit, scene.target, pacer);
  for (BalloonIndex balloon = 0; balloon < shadows.size(); ++balloon) {
    if (shadows[balloon] != 0) {
      witness.removed.push_back(balloon);
    }
  }
  return {.illumination = total_illumination(lit, scene.target), .witness = std::move(witness)};
}

}  // namespace quod::light
