#include "problems/light/lamps.hpp"
#include "problems/light/parallel_search.hpp"
#include "quod/light.hpp"

namespace quod::light {

Solution solve(const Instance& scene, const Budget& budget) {
  return {.illumination = total_illumination(best_lamps(scene, choose_lamps_in_parallel, budget),
                                             scene.target)};
}

}  // namespace quod::light
