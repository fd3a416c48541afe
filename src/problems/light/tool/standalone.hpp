// Takes the place of solve.cpp in a bundle, which has no threads.
#pragma once

#include "problems/light/choice.hpp"
#include "problems/light/lamps.hpp"
#include "quod/light.hpp"

namespace quod::light {

inline Solution solve(const Instance& scene, const Budget& budget) {
  return {.illumination =
              total_illumination(best_lamps(scene, choose_lamps, budget), scene.target)};
}

}  // namespace quod::light
