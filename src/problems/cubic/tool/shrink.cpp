// Every dataset of the contest has the same length, so simpler means fewer cubes and nearer ends.
#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <vector>

#include "generated/cubic_tool.hpp"
#include "problems/cubic/solid.hpp"

namespace quod::cubic {
namespace {

/// Cubes that the removal cuts off go too.
void remove_cubes(Instance& colony, std::size_t first, std::size_t length) {
  std::fill_n(colony.cubes.begin() + static_cast<std::ptrdiff_t>(first), length, false);
  colony.cubes = largest_piece(colony);
}

/// Takes out a layer of cells, and moves all beyond it one step down the axis.
void remove_layer(Instance& colony, int Point::* axis, int layer) {
  std::vector<bool> rest(colony.cubes.size());
  for_each_point(colony.side, [&](Point cube) {
    Point source = cube;
    if (cube.*axis >= layer) {
      ++(source.*axis);
    }
    rest[index_of(cube, colony.side)] = has_cube(colony, source);
  });
  colony.cubes = rest;
  for (Point* end : {&colony.from, &colony.to}) {
    if (end->*axis > layer) {
      --(end->*axis);
    }
  }
}

int span_of_ends(const Instance& colony) {
  return std::abs(colony.from.x - colony.to.x) + std::abs(colony.from.y - colony.to.y) +
         std::abs(colony.from.z - colony.to.z);
}

/// An end must touch a cube, so the last such cube can be removed only if the end moves too.
void move_end(Reducer<Instance>& reducer, Point Instance::* end) {
  for (const Point step : unit_steps) {
    Instance moved = reducer.best();
    moved.*end = moved.*end + step;
    if (span_of_ends(moved) < span_of_ends(reducer.best()) &&
        reducer.attempt([&](Instance& colony) { colony = moved; })) {
      continue;
    }
    const Point corner = reducer.best().*end + Point{-1, -1, -1};
    for_each_point(2, [&](Point offset) {
      if (has_cube(reducer.best(), corner + offset)) {
        reducer.attempt([&](Instance& colony) {
          colony.*end = moved.*end;
          remove_cubes(colony, index_of(corner + offset, colony.side), 1);
        });
      }
    });
  }
}

}  // namespace

void shrink(Reducer<Instance>& reducer) {
  for (int Point::* const axis : {&Point::x, &Point::y, &Point::z}) {
    for (int layer = reducer.best().side - 1; layer >= 0; --layer) {
      reducer.attempt([&](Instance& colony) { remove_layer(colony, axis, layer); });
    }
  }
  reducer.edit_runs([](const Instance& colony) { return colony.cubes.size(); }, remove_cubes);
  move_end(reducer, &Instance::from);
  move_end(reducer, &Instance::to);
}

}  // namespace quod::cubic
