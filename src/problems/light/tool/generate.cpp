#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <set>
#include <utility>

#include "generated/light_tool.hpp"
#include "problems/light/geometry.hpp"
#include "problems/light/rules.hpp"
#include "problems/light/shadows.hpp"

namespace quod::light {
namespace {

constexpr int edge = 499;
constexpr int brightest_lamp = 79'999;

Point shifted(Point from, Point by, int times = 1, int parts = 1) {
  const auto move = [&](int start, int step) {
    return std::clamp(start + (step * times / parts), -edge, edge);
  };
  return {move(from.x, by.x), move(from.y, by.y), move(from.z, by.z)};
}

Point point_near(Point centre, int reach, Random& random) {
  Point step;
  step.x = random.between(-reach, reach);
  step.y = random.between(-reach, reach);
  step.z = random.between(-reach, reach);
  return shifted(centre, step);
}

Point ray_to(Point lamp, Point target) {
  return {lamp.x - target.x, lamp.y - target.y, lamp.z - target.z};
}

/// A scene of the requested size, whose lamps lie within reach of the target.
Instance lamps_around(Request& request, Point target, int reach) {
  Instance scene;
  scene.target = target;
  scene.balloons.resize(request.choose_main<std::size_t>(
      balloon_count_field, request.by_size<Range>({1, 5}, {5, 40}, {1990, 2000})));
  scene.lamps.resize(request.choose<std::size_t>(lamp_count_field,
                                                 request.by_size<Range>({1, 4}, {3, 9}, {15, 15})));
  for (Lamp& lamp : scene.lamps) {
    do {
      lamp.place = point_near(target, reach, request.random);
    } while (lamp.place == target);
    lamp.brightness = request.random.near_ends(1, brightest_lamp);
  }
  return scene;
}

/// Steps each radius past any close call, and allows about the removals that half the lamps need.
Instance finished(Instance scene, Request& request) {
  for (Balloon& balloon : scene.balloons) {
    const auto is_close = [&](const Lamp& lamp) {
      return is_close_call(balloon, lamp.place, scene.target);
    };
    balloon.radius = std::clamp(balloon.radius, 1, edge);
    while (std::ranges::any_of(scene.lamps, is_close)) {
      balloon.radius = (balloon.radius % edge) + 1;
    }
  }
  const Budget unlimited;
  Pacer pacer{unlimited};
  const auto some_lamps = std::span{scene.lamps}.first(((2 * scene.lamps.size()) + 4) / 5);
  const auto needed =
      std::ranges::count_if(shadows_of(scene.balloons, some_lamps, scene.target, pacer),
                            [](LampSet hidden) { return hidden != 0; });
  const Range usual{std::max<std::int64_t>(1, needed - 1), std::max<std::int64_t>(1, needed)};
  const bool anything = !request.number && request.random.one_in(4);
  scene.removals = request.choose<std::int32_t>(
      removals_field, anything ? Range{1, std::ssize(scene.balloons)} : usual);
  return scene;
}

/// Balloons between the target and the lamps, with radii up to a percentage of their distance.
Instance shaded(Instance scene, int distance, int most_percent, Request& request) {
  Random& random = request.random;
  for (Balloon& balloon : scene.balloons) {
    const int percent = random.between(30, 90);
    const Point ray = ray_to(random.pick(scene.lamps).place, scene.target);
    const int most = std::max(1, distance * percent * most_percent / 10'000);
    balloon.centre = point_near(shifted(scene.target, ray, percent, 100), most / 2, random);
    balloon.radius = random.between((most + 1) / 2, most);
  }
  return finished(std::move(scene), request);
}

constexpr int shell_radius = 200;

/// Lamps in a thin shell, whose light differs so little that bounds prune the least.
Instance shell_of_lamps(Request& request, int parts_per_spread) {
  constexpr int outermost = shell_radius * shell_radius;
  Instance scene = lamps_around(request, {}, shell_radius);
  for (Lamp& lamp : scene.lamps) {
    int squared = 0;
    while (squared < outermost * 9 / 10 || squared > outermost) {
      lamp.place = point_near({}, shell_radius, request.random);
      squared = offset<int>({}, lamp.place).squared();
    }
    lamp.brightness = squared + request.random.below(squared / parts_per_spread);
  }
  return scene;
}

Instance even_lamps(Request& request) {
  return shaded(shell_of_lamps(request, 50), shell_radius, 70, request);
}

/// Wide shadows, nearly all different, so that few merge and the bounds are weak.
Instance tangled(Request& request) {
  constexpr int most_tries = 16;
  Instance scene = shell_of_lamps(request, 2000);
  const Budget unlimited;
  Pacer pacer{unlimited};
  std::set<LampSet> cast{0};
  for (Balloon& balloon : scene.balloons) {
    for (int tries = 0; tries < most_tries; ++tries) {
      balloon.centre = point_near({}, 300, request.random);
      balloon.radius = request.random.between(1, 400);
      if (cast.insert(shadows_of({&balloon, 1}, scene.lamps, scene.target, pacer).front()).second) {
        break;
      }
    }
  }
  return finished(std::move(scene), request);
}

Instance knapsack(Request& request) {
  return shaded(lamps_around(request, {}, 100), 100, 6, request);
}

Instance anywhere(Request& request) {
  Random& random = request.random;
  const int reach = random.pick({4, 20, 100, edge});
  Instance scene = lamps_around(request, point_near({}, reach, random), reach);
  for (Balloon& balloon : scene.balloons) {
    balloon.centre = point_near(scene.target, reach, random);
    balloon.radius = random.between(1, reach);
  }
  return finished(std::move(scene), request);
}

Instance nested(Request& request) {
  Random& random = request.random;
  Instance scene = lamps_around(request, point_near({}, 9, random), 12);
  for (Balloon& balloon : scene.balloons) {
    const Point lamp = random.pick(scene.lamps).place;
    balloon.centre = point_near(random.pick({lamp, scene.target}), 2, random);
    balloon.radius = random.between(1, 30);
  }
  return finished(std::move(scene), request);
}

/// Lamps on the axes through the target, and balloons on or beside those lines.
Instance collinear(Request& request) {
  Random& random = request.random;
  Instance scene = lamps_around(request, point_near({}, 20, random), 1);
  const std::array<Point, 4> axes{{{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, 0, -1}}};
  for (Lamp& lamp : scene.lamps) {
    const Point axis = random.pick(axes);
    lamp.place = shifted(scene.target, axis, random.pick({5, 5, 10, 20}));
  }
  for (Balloon& balloon : scene.balloons) {
    const Point axis = random.pick(axes);
    const Point on_line = shifted(scene.target, axis, random.between(-10, 40));
    balloon.centre = point_near(on_line, random.below(2), random);
    balloon.radius = random.between(1, 4);
  }
  return finished(std::move(scene), request);
}

/// One end of a segment lies exactly on a balloon's surface, and the rest runs through it.
Instance touching(Request& request) {
  Random& random = request.random;
  Instance scene = lamps_around(request, point_near({}, 50, random), 60);
  const std::array<Balloon, 4> through_origin{
      {{{1, 2, 2}, 3}, {{0, 4, 3}, 5}, {{6, 2, 3}, 7}, {{2, 0, 0}, 2}}};
  for (Balloon& balloon : scene.balloons) {
    const Point lamp = random.pick(scene.lamps).place;
    const bool at_lamp = !random.one_in(3);
    const Point end = at_lamp ? lamp : scene.target;
    balloon = random.pick(through_origin);
    const int inward =
        offset<int>(end, at_lamp ? scene.target : lamp).dot(offset<int>({}, balloon.centre));
    balloon.centre = shifted(end, balloon.centre, inward > 0 ? 1 : -1);
  }
  return finished(std::move(scene), request);
}

/// Segments that cross all of space, and balloons that just catch or just miss one of them.
Instance grazing(Request& request) {
  Random& random = request.random;
  Instance scene = lamps_around(request, point_near({-edge, -edge, -edge}, 2, random), 9);
  for (Lamp& lamp : scene.lamps) {
    lamp.place = point_near({edge, edge, edge}, 400, random);
  }
  const Budget unlimited;
  Pacer pacer{unlimited};
  for (Balloon& balloon : scene.balloons) {
    const std::array lamp{random.pick(scene.lamps)};
    balloon = {.centre = point_near({}, 300, random), .radius = 0};
    for (int step = 256; step > 0; step /= 2) {
      balloon.radius += step;
      if (shadows_of({&balloon, 1}, lamp, scene.target, pacer).front() != 0) {
        balloon.radius -= step;
      }
    }
    balloon.radius += random.below(2);
  }
  return finished(std::move(scene), request);
}

Instance dazzling(Request& request) {
  Random& random = request.random;
  Instance scene = lamps_around(request, point_near({}, edge, random), 1);
  for (Lamp& lamp : scene.lamps) {
    lamp.brightness = brightest_lamp - random.below(3);
  }
  for (Balloon& balloon : scene.balloons) {
    balloon.centre = point_near(scene.target, 9, random);
    balloon.radius = random.near_ends(1, random.pick({12, edge}));
  }
  return finished(std::move(scene), request);
}

/// The fewest or the most lamps and removals, whatever the number of balloons. Lamps are as near
/// or as far as can be, and the target is often in a corner of space.
Instance extreme(Request& request) {
  Random& random = request.random;
  const auto outlying_point = [&] {
    Point point;
    point.x = random.near_ends(-edge, edge);
    point.y = random.near_ends(-edge, edge);
    point.z = random.near_ends(-edge, edge);
    return point;
  };
  Instance scene = lamps_around(request, outlying_point(), 1);
  const std::int64_t most_lamps = request.by_size(4, random.one_in(4) ? 15 : 10, 15);
  const std::int64_t lamps = random.one_in(3) ? 1 : most_lamps;
  scene.lamps.resize(request.choose<std::size_t>(lamp_count_field, {lamps, lamps}));
  const bool brightest = random.one_in(4);
  const Point beside = shifted(scene.target, {scene.target.x > 0 ? -1 : 1, 0, 0});
  for (Lamp& lamp : scene.lamps) {
    const Point place = outlying_point();
    lamp.place = brightest || place == scene.target ? beside : place;
    lamp.brightness = brightest ? brightest_lamp : random.near_ends(1, brightest_lamp);
  }
  for (Balloon& balloon : scene.balloons) {
    balloon.centre = random.one_in(3) ? scene.target : outlying_point();
    balloon.radius = random.near_ends(1, edge);
  }
  scene = finished(std::move(scene), request);
  const std::int64_t all = std::ssize(scene.balloons);
  const auto removals =
      random.pick<std::int64_t>({1, std::max<std::int64_t>(1, all - 1), all, scene.removals});
  scene.removals = request.choose<std::int32_t>(removals_field, {removals, removals});
  return scene;
}

/// Every balloon hides every lamp, so a miscount by one turns all the light on or off.
Instance all_or_nothing(Request& request) {
  Random& random = request.random;
  Instance scene = lamps_around(request, point_near({}, 9, random), 60);
  for (Lamp& lamp : scene.lamps) {
    lamp.place.x = scene.target.x + random.between(30, 60);
  }
  for (Balloon& balloon : scene.balloons) {
    balloon.centre = point_near(scene.target, 2, random);
    balloon.radius = random.between(4, 20);
  }
  const std::int64_t all = std::ssize(scene.balloons);
  scene.removals =
      request.choose<std::int32_t>(removals_field, {std::max<std::int64_t>(1, all - 1), all});
  return scene;
}

constexpr std::array<Shape<Instance>, 11> shapes{{
    {"even", "nearly equal lamps and shared shadows; about half can be lit", even_lamps},
    {"random", "everything anywhere, at several scales", anywhere},
    {"knapsack", "small balloons that hide one lamp each: greedy choices fail", knapsack},
    {"nested", "balloons around the target, a lamp, or both", nested},
    {"collinear", "balloons behind the target or a lamp; lamps in a row or at one place",
     collinear},
    {"touching", "a lamp or the target exactly on a balloon's surface", touching},
    {"grazing", "long segments that just hit or miss; products pass 32 bits", grazing},
    {"dazzling", "the largest sums, which a float gets wrong", dazzling},
    {"extreme", "counts, coordinates and radii at their limits, together and apart", extreme},
    {"wrapped", "all balloons wrap the target, and all or all but one may go", all_or_nothing},
    {"tangled", "equal lamps and wide shadows that all differ: the slowest for many lamps",
     tangled},
}};

constexpr std::array settable{balloon_count_field, lamp_count_field, removals_field};

}  // namespace

Generator<Instance> generator() {
  return {.shapes = shapes, .main_dimension = balloon_count_field, .settable = settable};
}

}  // namespace quod::light
