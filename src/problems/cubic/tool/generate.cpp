#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string_view>
#include <utility>
#include <vector>

#include "core/input/faults.hpp"
#include "core/solving/preconditions.hpp"
#include "generated/cubic_tool.hpp"
#include "problems/cubic/rules.hpp"
#include "problems/cubic/solid.hpp"

namespace quod::cubic {
namespace {

int choose_side(Request& request, int least = 1) {
  const int side = request.choose_main<int>(side_field, side_field.contest);
  if (side < least) {
    throw UsageError{concat("this shape needs a box of side at least ", least)};
  }
  return side;
}

Instance filled_box(int side, bool with_cubes) {
  return {.side = side, .cubes = std::vector<bool>(volume(side), with_cubes), .from = {}, .to = {}};
}

void put(Instance& colony, Point cube, bool present) {
  colony.cubes[index_of(cube, colony.side)] = present;
}

Point any_point(int count, Random& random) {
  Point point;
  point.x = random.below(count);
  point.y = random.below(count);
  point.z = random.below(count);
  return point;
}

/// Makes it one piece that the contest allows.
Instance tidied(Instance colony, Random& random) {
  put(colony, any_point(colony.side, random), true);
  if (lacks_only_the_centre(colony)) {
    put(colony, {0, 0, 0}, false);
  }
  colony.cubes = largest_piece(colony);
  return colony;
}

Instance scattered(int side, int percent, Random& random) {
  Instance colony = filled_box(side, false);
  for_each_point(side, [&](Point cube) { put(colony, cube, random.percent(percent)); });
  return tidied(std::move(colony), random);
}

/// One of the surface points that score highest.
template <typename Score>
Point best_point(const Instance& colony, Random& random, const Score& score) {
  Point best;
  int best_score = 0;
  std::uint64_t ties = 0;
  for_each_point(colony.side + 1, [&](Point point) {
    if (!on_surface(colony, point)) {
      return;
    }
    const int value = score(point);
    if (ties == 0 || value > best_score) {
      best_score = value;
      ties = 0;
    }
    if (value == best_score && random.one_in(++ties)) {
      best = point;
    }
  });
  return best;
}

int steps_between(Point one, Point other) {
  return std::abs(one.x - other.x) + std::abs(one.y - other.y) + std::abs(one.z - other.z);
}

Point nearest_point(const Instance& colony, Point wanted, Random& random) {
  return best_point(colony, random, [&](Point point) { return -steps_between(point, wanted); });
}

/// Adds the second point, at any place but the first.
Instance with_any_goal(Instance colony, Random& random) {
  colony.to = best_point(colony, random, [&](Point point) { return point == colony.from ? 0 : 1; });
  return colony;
}

/// Applies one of the cube's 48 symmetries, and may swap the ends.
Instance turned(const Instance& colony, Random& random) {
  std::array<int Point::*, 3> axes{&Point::x, &Point::y, &Point::z};
  random.shuffle(axes);
  const Point mirrored = any_point(2, random);
  const auto image = [&](Point point, int most) {
    const auto part = [&](int Point::* axis) {
      return mirrored.*axis == 0 ? point.*axis : most - point.*axis;
    };
    return Point{part(axes[0]), part(axes[1]), part(axes[2])};
  };
  Instance result = filled_box(colony.side, false);
  for_each_point(colony.side, [&](Point cube) {
    put(result, image(cube, colony.side - 1), has_cube(colony, cube));
  });
  result.from = image(colony.from, colony.side);
  result.to = image(colony.to, colony.side);
  if (random.one_in(2)) {
    std::swap(result.from, result.to);
  }
  return result;
}

Instance with_far_ends(Instance colony, Random& random) {
  colony.from = nearest_point(colony, {0, 0, 0}, random);
  colony.to =
      best_point(colony, random, [&](Point point) { return steps_between(point, colony.from); });
  return turned(colony, random);
}

Instance porous_solid(Request& request) {
  const int side = choose_side(request);
  const int percent = request.random.between(55, 75);
  return with_far_ends(scattered(side, percent, request.random), request.random);
}

Instance any_solid(Request& request) {
  Random& random = request.random;
  const int side = choose_side(request);
  const int percent = random.near_ends(0, request.by_size(40, 70, 100));
  Instance colony = scattered(side, percent, random);
  const Point wanted = random.one_in(3) ? Point{} : any_point(side + 1, random);
  colony.from = nearest_point(colony, wanted, random);
  colony = with_any_goal(std::move(colony), random);
  if (random.one_in(2)) {
    std::swap(colony.from, colony.to);
  }
  return colony;
}

Instance nearly_full(Request& request) {
  Random& random = request.random;
  Instance colony = filled_box(choose_side(request), true);
  for (int dents = random.below(4); dents > 0; --dents) {
    put(colony, any_point(colony.side, random), false);
  }
  return with_far_ends(tidied(std::move(colony), random), random);
}

/// A branching corridor of cubes that touch only their neighbours in it face to face.
Instance winding_solid(Request& request) {
  Random& random = request.random;
  Instance colony = filled_box(choose_side(request), false);
  const auto can_grow_into = [&](Point cube) {
    const auto touches = [&](Point step) { return has_cube(colony, cube + step); };
    return is_cell(cube, colony.side) && !has_cube(colony, cube) &&
           std::ranges::count_if(unit_steps, touches) == 1;
  };
  std::vector<Point> trail{any_point(colony.side, random)};
  put(colony, trail.front(), true);
  colony.from = trail.front();
  std::size_t longest = 0;
  while (!trail.empty()) {
    if (trail.size() > longest) {
      longest = trail.size();
      colony.to = trail.back() + Point{1, 1, 1};
    }
    std::array steps = unit_steps;
    random.shuffle(steps);
    const auto leads_on = [&](Point step) { return can_grow_into(trail.back() + step); };
    if (const auto step = std::ranges::find_if(steps, leads_on); step != steps.end()) {
      trail.push_back(trail.back() + *step);
      put(colony, trail.back(), true);
    } else {
      trail.pop_back();
    }
  }
  return colony.from == colony.to ? with_any_goal(colony, random) : turned(colony, random);
}

/// Two cubes, or two gaps, that touch along an edge or at a point only, and an end beyond each.
Instance pinched_solid(Request& request) {
  Random& random = request.random;
  const int side = choose_side(request, contest_side);
  const Point facing{1, 1, random.below(2)};
  const bool of_cubes = !random.one_in(3);
  // A cube may be left with no way to join the rest, so even the block's place is drawn anew.
  for (;;) {
    const Point block = any_point(side - 1, random);
    Instance colony = scattered(side, request.by_size(55, 65, 75), random);
    for_each_point(2, [&](Point offset) {
      if (offset.z <= facing.z) {
        put(colony, block + offset, (offset == Point{} || offset == facing) == of_cubes);
      }
    });
    const Octants pinch = octants_at(colony, block + Point{1, 1, 1});
    colony.cubes = largest_piece(colony);
    if (octants_at(colony, block + Point{1, 1, 1}) == pinch) {
      colony.from = nearest_point(colony, block + Point{random.below(2), 0, 0}, random);
      colony.to = nearest_point(colony, block + Point{2, 2, facing.z + 1}, random);
      return turned(colony.from == colony.to ? with_any_goal(colony, random) : colony, random);
    }
  }
}

/// The centre is walled in, and open only where a cube on an edge or at a corner is missing.
Instance hollow_solid(Request& request) {
  Random& random = request.random;
  const int side = choose_side(request, contest_side);
  Instance colony = filled_box(side, true);
  for_each_point(side - 2, [&](Point inner) { put(colony, inner + Point{1, 1, 1}, false); });
  for (int gaps = random.between(1, request.by_size(1, 2, 4)); gaps > 0; --gaps) {
    const Point corner = any_point(2, random);
    put(colony, {corner.x * (side - 1), corner.y * (side - 1), random.below(side)}, false);
  }
  colony.cubes = largest_piece(colony);
  const Point wall = any_point(2, random);
  colony.from = {1 + (wall.x * (side - 2)), 1 + (wall.y * (side - 2)), 1 + (wall.z * (side - 2))};
  return turned(with_any_goal(std::move(colony), random), random);
}

/// Moves the ends, one at a time, while that makes the path longer. A larger box than the
/// contest's would take too long to solve so often, and keeps its first ends.
Instance longest_way(Request& request) {
  Random& random = request.random;
  Instance colony = random.one_in(2) ? winding_solid(request) : porous_solid(request);
  if (colony.side > contest_side) {
    return colony;
  }
  constexpr int tries = 6;
  double longest = solve(colony).length.value_or(0);
  for (int tried = 0; tried < tries; ++tried) {
    std::swap(colony.from, colony.to);
    Instance moved = with_any_goal(colony, random);
    if (const double length = solve(moved).length.value_or(0); length > longest) {
      longest = length;
      colony = std::move(moved);
    }
  }
  return colony;
}

struct Example {
  std::string_view cubes;
  Point from;
  Point to;
};

// Found by hill climbing on the longest leg of the shortest path.
constexpr std::array<Example, 9> long_piece_examples{{
    {"##....#####.##..#..##....#.", {3, 3, 0}, {3, 0, 3}},  // (5, 3)
    {"#.#.#.####.#.###.##.###..##", {0, 0, 0}, {3, 3, 3}},  // (5, 4)
    {"####..###.#.#...####.#..##.", {2, 0, 2}, {3, 3, 1}},  // (6, 1)
    {"..##.#####..#..#######..#..", {3, 0, 0}, {3, 0, 3}},  // (6, 5)
    {"##########..#......#####.##", {3, 2, 3}, {3, 1, 0}},  // (7, 1)
    {".##...###..#...#.####..##.#", {3, 0, 0}, {0, 3, 3}},  // (7, 4)
    {"#....#####.#..##.##.##..#.#", {0, 0, 0}, {3, 3, 3}},  // (7, 4)
    {"###...####.....#.##..#.##.#", {0, 0, 0}, {3, 3, 3}},  // (7, 4)
    {".##...###..#...#.####..##.#", {1, 3, 3}, {3, 1, 0}},  // (7, 2)
}};

/// In a larger box the example is magnified, and its path with it.
Instance long_piece(Request& request) {
  Instance colony = filled_box(choose_side(request, contest_side), false);
  const Example example = request.random.pick(long_piece_examples);
  const int scale = colony.side / contest_side;
  for_each_point(scale * contest_side, [&](Point cube) {
    const Point original{cube.x / scale, cube.y / scale, cube.z / scale};
    put(colony, cube, example.cubes[index_of(original, contest_side)] == '#');
  });
  colony.from = {example.from.x * scale, example.from.y * scale, example.from.z * scale};
  colony.to = {example.to.x * scale, example.to.y * scale, example.to.z * scale};
  return turned(colony, request.random);
}

constexpr std::array<Shape<Instance>, 8> shapes{{
    {"porous", "a sponge with far ends: the most surface, saddles and pinches", porous_solid},
    {"random", "from one cube to all, with any ends; one of them is often 0 0 0", any_solid},
    {"full", "a box with few dents or none: wide flat faces and many equal paths", nearly_full},
    {"winding", "a thin corridor of cubes, with short cuts where it touches itself", winding_solid},
    {"pinched", "ends on either side of a pinched edge or a pinched point", pinched_solid},
    {"hollow", "an end in a hollow centre that opens only through pinches", hollow_solid},
    {"long", "straight pieces such as (7, 2) and (7, 4), which coarse steps miss", long_piece},
    {"farthest", "ends far apart over the surface: the largest answers", longest_way},
}};

constexpr std::array settable{side_field};

}  // namespace

Generator<Instance> generator() {
  return {.shapes = shapes, .main_dimension = side_field, .settable = settable};
}

}  // namespace quod::cubic
