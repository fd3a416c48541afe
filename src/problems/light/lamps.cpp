#include "problems/light/lamps.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <tuple>
#include <vector>

#include "core/solving/limits.hpp"
#include "problems/light/choice.hpp"
#include "problems/light/geometry.hpp"
#include "problems/light/rules.hpp"
#include "problems/light/shadows.hpp"
#include "quod/light.hpp"

namespace quod::light {
namespace {

std::vector<Lamp> dimmest_first(const Instance& scene) {
  std::vector<Lamp> lamps = scene.lamps;
  std::ranges::sort(lamps, {}, [&](const Lamp& lamp) {
    const auto [x, y, z] = lamp.place;
    return std::tuple{illumination_from(lamp, scene.target), x, y, z};
  });
  return lamps;
}

/// Scaled so that the last and brightest lamp takes 56 bits, which is finer than a double.
std::vector<Gain> gains_of(std::span<const Lamp> lamps, Point target) {
  const int shift = 55 - std::ilogb(illumination_from(lamps.back(), target));
  std::vector<Gain> gains;
  for (const Lamp& lamp : lamps) {
    gains.push_back(
        static_cast<Gain>(std::ceil(std::ldexp(illumination_from(lamp, target), shift))));
  }
  return gains;
}

}  // namespace

std::vector<Lamp> best_lamps(const Instance& scene, Chooser choose, const Budget& budget) {
  require_valid(scene);
  require_memory(budget,
                 std::uint64_t{scene.balloons.size()} * (sizeof(LampSet) + sizeof(Cluster)));
  Pacer pacer{budget};
  const std::vector<Lamp> lamps = dimmest_first(scene);
  const Choice best = choose(every_choice(shadows_of(scene.balloons, lamps, scene.target, pacer),
                                          lamps.size(), scene.removals),
                             gains_of(lamps, scene.target), budget);
  std::vector<Lamp> lit;
  lit.reserve(lamps.size());
  for (std::size_t lamp = 0; lamp < lamps.size(); ++lamp) {
    if ((best.lit & only(lamp)) != 0) {
      lit.push_back(lamps[lamp]);
    }
  }
  return lit;
}

double total_illumination(std::span<const Lamp> lamps, Point target) {
  double total = 0;
  for (const Lamp& lamp : lamps) {
    total += illumination_from(lamp, target);
  }
  return total;
}

}  // namespace quod::light
