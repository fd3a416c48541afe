#include "problems/light/rules.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>

#include "core/solving/preconditions.hpp"
#include "problems/light/geometry.hpp"

namespace quod::light {
namespace {

void require_in_space(Point point) {
  require_accepted(coordinate_field, point.x);
  require_accepted(coordinate_field, point.y);
  require_accepted(coordinate_field, point.z);
}

}  // namespace

void require_valid(const Instance& scene) {
  require_accepted(balloon_count_field, std::ssize(scene.balloons));
  require_accepted(lamp_count_field, std::ssize(scene.lamps));
  require_accepted(removals_field, scene.removals);
  require_in_space(scene.target);
  for (const Balloon& balloon : scene.balloons) {
    require_in_space(balloon.centre);
    require_accepted(radius_field, balloon.radius);
  }
  for (std::size_t index = 0; index < scene.lamps.size(); ++index) {
    const Lamp& lamp = scene.lamps[index];
    require_in_space(lamp.place);
    require_accepted(brightness_field, lamp.brightness);
    if (lamp.place == scene.target) {
      throw InvalidLine{
          1 + scene.balloons.size() + index,
          concat("expected every lamp away from the target, found lamp ", index + 1, " on it")};
    }
  }
}

bool is_close_call(const Balloon& balloon, Point lamp, Point target) {
  const auto near_radius = [&](std::int64_t squared_distance, std::int64_t divisor) {
    const std::int64_t below = (100 * std::int64_t{balloon.radius}) - 1;
    const std::int64_t above = below + 2;
    const std::int64_t scaled = 10'000 * squared_distance;
    return below * below * divisor < scaled && scaled < above * above * divisor;
  };
  const auto centre = offset<std::int64_t>(target, balloon.centre);
  const auto ray = offset<std::int64_t>(target, lamp);
  const std::int64_t to_target = centre.squared();
  const std::int64_t to_lamp = offset<std::int64_t>(lamp, balloon.centre).squared();
  const std::int64_t along = centre.dot(ray);
  if (near_radius(std::max(to_target, to_lamp), 1)) {
    return true;
  }
  if (along > 0 && along < ray.squared()) {
    return near_radius((to_target * ray.squared()) - (along * along), ray.squared());
  }
  return near_radius(std::min(to_target, to_lamp), 1);
}

}  // namespace quod::light
