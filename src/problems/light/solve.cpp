#include "problems/light/lamps.hpp"
#include "problems/light/sharing.hpp"
#include "quod/light.hpp"

namespace quod::light {

Solution solve(const Instance& scene, const Budget& budget) {
  return {.illumination =
              total_illumination(best_lamps(scene, choose_lamps_together, budget), scene.target)};
}

}  // namespace quod::light
