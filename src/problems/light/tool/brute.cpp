#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/solving/preconditions.hpp"
#include "core/solving/wide.hpp"
#include "generated/light_tool.hpp"
#include "problems/light/geometry.hpp"

namespace quod::light {
namespace {

/// Whether the radius lies between the least and the greatest distance from centre to segment.
bool surface_meets_segment(const Balloon& balloon, Point lamp, Point target) {
  const auto to_target = offset<Int128>(balloon.centre, target);
  const auto to_lamp = offset<Int128>(balloon.centre, lamp);
  const auto ray = offset<Int128>(target, lamp);
  const Int128 radius_squared = Int128{balloon.radius} * balloon.radius;
  if (radius_squared > std::max(to_target.squared(), to_lamp.squared())) {
    return false;
  }
  if (to_target.dot(ray) >= 0 || to_lamp.dot(ray) <= 0) {
    return radius_squared >= std::min(to_target.squared(), to_lamp.squared());
  }
  const Offset<Int128> cross{(to_lamp.y * ray.z) - (to_lamp.z * ray.y),
                             (to_lamp.z * ray.x) - (to_lamp.x * ray.z),
                             (to_lamp.x * ray.y) - (to_lamp.y * ray.x)};
  return radius_squared * ray.squared() >= cross.squared();
}

}  // namespace

/// Tries every set of lamps. O(2^lamps * balloons).
Solution brute(const Instance& scene) {
  const std::size_t lamps = scene.lamps.size();
  require(lamps < 32, "too many lamps to try every set");
  std::vector<std::uint32_t> hidden_by;
  for (const Balloon& balloon : scene.balloons) {
    std::uint32_t& hidden = hidden_by.emplace_back();
    for (std::size_t lamp = 0; lamp < lamps; ++lamp) {
      hidden |=
          surface_meets_segment(balloon, scene.lamps[lamp].place, scene.target) ? 1U << lamp : 0U;
    }
  }
  Solution best;
  for (std::uint32_t lit = 0; lit < 1U << lamps; ++lit) {
    const auto in_the_way = [&](std::uint32_t hidden) { return (hidden & lit) != 0; };
    if (std::ranges::count_if(hidden_by, in_the_way) <= scene.removals) {
      double sum = 0;
      for (std::size_t lamp = 0; lamp < lamps; ++lamp) {
        sum += ((lit >> lamp) & 1U) * illumination_from(scene.lamps[lamp], scene.target);
      }
      best.illumination = std::max(best.illumination, sum);
    }
  }
  return best;
}

}  // namespace quod::light
