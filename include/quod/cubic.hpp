// Cubic Colonies: the shortest path over the surface of a solid made of unit cubes.
#pragma once

#include <optional>
#include <vector>

#include "quod/budget.hpp"

namespace quod::cubic {

/// A lattice point. A cube is named by its corner with the least coordinates.
struct Point {
  int x = 0;
  int y = 0;
  int z = 0;

  friend constexpr bool operator==(const Point&, const Point&) = default;
};

struct Instance {
  /// Of the box that holds the solid, from 1 to 500.
  int side = 0;
  /// Whether the cube (x, y, z) is there, at index (z * side + y) * side + x.
  std::vector<bool> cubes;
  /// Both lie on the surface, which is the union of the squares with a cube on exactly one side.
  Point from;
  Point to;
};

struct Solution {
  /// Empty if no path joins the points.
  std::optional<double> length;
};

/// The path is straight between lattice points that integer arithmetic finds; only lengths are
/// rounded. Takes O(side^3) memory besides the search's front, and polynomial time: about
/// O(side^3) on a full or evenly porous box. Throws InvalidInstance, or OutOfBudget at a limit.
[[nodiscard]] Solution solve(const Instance& colony, const Budget& budget = {});

}  // namespace quod::cubic
