#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "generated/light_tool.hpp"

namespace quod::light {
namespace {

using Coordinate = std::int32_t Point::*;
constexpr std::array<Coordinate, 3> coordinates{&Point::x, &Point::y, &Point::z};

std::vector<Point*> points_of(Instance& scene) {
  std::vector<Point*> points{&scene.target};
  points.reserve(1 + scene.lamps.size() + scene.balloons.size());
  for (Lamp& lamp : scene.lamps) {
    points.push_back(&lamp.place);
  }
  for (Balloon& balloon : scene.balloons) {
    points.push_back(&balloon.centre);
  }
  return points;
}

/// Offers the scene with change(value) in place of one coordinate of every point.
template <typename Change>
void change_axis(Reducer<Instance>& reducer, Coordinate axis, const Change& change) {
  reducer.attempt([&](Instance& scene) {
    for (Point* point : points_of(scene)) {
      point->*axis = change(point->*axis);
    }
  });
}

/// Dropping a balloon that the best choice removes must also lower the number of removals.
void drop_balloons(Reducer<Instance>& reducer) {
  for (const bool with_removals : {false, true}) {
    reducer.edit_runs([](const Instance& scene) { return scene.balloons.size(); },
                      [&](Instance& scene, std::size_t first, std::size_t length) {
                        const auto count = static_cast<std::int32_t>(length);
                        const auto start =
                            scene.balloons.begin() + static_cast<std::ptrdiff_t>(first);
                        scene.balloons.erase(start, start + count);
                        const auto left = static_cast<std::int32_t>(scene.balloons.size());
                        const std::int32_t wanted = scene.removals - (with_removals ? count : 0);
                        scene.removals = std::max(1, std::min(wanted, left));
                      });
  }
}

/// Rounding may move a surface across a segment, so the radii can be rounded either way.
void scale(Instance& scene, double factor, double radius_bias) {
  for (Point* point : points_of(scene)) {
    for (const Coordinate axis : coordinates) {
      point->*axis = static_cast<std::int32_t>(std::lround(point->*axis * factor));
    }
  }
  for (Balloon& balloon : scene.balloons) {
    balloon.radius =
        std::max(1, static_cast<std::int32_t>((balloon.radius * factor) + radius_bias));
  }
}

void simplify_whole_scene(Reducer<Instance>& reducer) {
  for (const Coordinate axis : coordinates) {
    const std::int32_t origin = reducer.best().target.*axis;
    change_axis(reducer, axis, [](std::int32_t) { return 0; });
    change_axis(reducer, axis, [&](std::int32_t value) { return value - origin; });
  }
  for (const double factor : {0.02, 0.05, 0.1, 0.2, 0.35, 0.5, 0.7, 0.85}) {
    for (const double radius_bias : {0.0, 1.0}) {
      reducer.attempt([&](Instance& scene) { scale(scene, factor, radius_bias); });
    }
  }
  for (const std::int32_t divisor : {100'000, 10'000, 1000, 100, 10}) {
    reducer.attempt([&](Instance& scene) {
      for (Lamp& lamp : scene.lamps) {
        lamp.brightness = std::max(1, lamp.brightness / divisor);
      }
    });
  }
}

/// Mirrors or shifts each axis. It makes numbers larger, so it is offered only if a sign goes.
void remove_signs(Reducer<Instance>& reducer) {
  for (const Coordinate axis : coordinates) {
    Instance scene = reducer.best();
    std::int32_t least = 0;
    std::int32_t most = 0;
    for (const Point* point : points_of(scene)) {
      least = std::min(least, point->*axis);
      most = std::max(most, point->*axis);
    }
    if (least < 0 && most == 0) {
      change_axis(reducer, axis, [](std::int32_t value) { return -value; });
    } else if (least < 0 && most - least < 10) {
      change_axis(reducer, axis, [&](std::int32_t value) { return value - least; });
    }
  }
}

/// The simplest balloons that hide a lamp, or all lamps, have radius 1 around it or the target.
void simplify_balloon(Reducer<Instance>& reducer, std::size_t index) {
  const Balloon balloon = reducer.best().balloons[index];
  Instance scene = reducer.best();
  for (const Point* place : points_of(scene)) {
    if (*place == balloon.centre || reducer.attempt([&](Instance& candidate) {
          candidate.balloons[index] = {.centre = *place, .radius = 1};
        })) {
      break;
    }
  }
  reducer.lower([&](Instance& edited) -> std::int32_t& { return edited.balloons[index].radius; },
                1);
}

}  // namespace

void shrink(Reducer<Instance>& reducer) {
  constexpr std::size_t few_points = 24;
  const auto point_count = [&] {
    return 1 + reducer.best().lamps.size() + reducer.best().balloons.size();
  };
  drop_balloons(reducer);
  reducer.drop_items(&Instance::lamps);
  reducer.lower(&Instance::removals, 1);
  drop_balloons(reducer);
  simplify_whole_scene(reducer);
  if (point_count() > few_points) {
    reducer.edit_runs([](const Instance& scene) { return scene.balloons.size(); },
                      [](Instance& scene, std::size_t first, std::size_t length) {
                        std::fill_n(scene.balloons.begin() + static_cast<std::ptrdiff_t>(first),
                                    length, Balloon{.centre = {}, .radius = 1});
                      });
    return;
  }
  for (std::size_t balloon = 0; balloon < reducer.best().balloons.size(); ++balloon) {
    simplify_balloon(reducer, balloon);
  }
  for (std::size_t point = 0; point < point_count(); ++point) {
    for (const Coordinate axis : coordinates) {
      reducer.lower(
          [&](Instance& scene) -> std::int32_t& { return points_of(scene)[point]->*axis; });
    }
  }
  for (std::size_t lamp = 0; lamp < reducer.best().lamps.size(); ++lamp) {
    reducer.lower([&](Instance& scene) -> std::int32_t& { return scene.lamps[lamp].brightness; },
                  1);
  }
  remove_signs(reducer);
}

}  // namespace quod::light
