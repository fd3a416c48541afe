// Cubic Colonies: the shortest path over the surface of a solid made of unit cubes.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "quod/budget.hpp"
#include "quod/verdict.hpp"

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

/// A point whose x, y and z are fractions with one denominator, from 1 to 2^31.
struct RationalPoint {
  std::array<std::int64_t, 3> numerators{};
  std::int64_t denominator = 1;
};

struct Witness {
  /// From the first point to the second. Each two neighbours lie in one exposed square.
  std::vector<RationalPoint> path;
};

struct Solution {
  /// Empty if no path joins the points.
  std::optional<double> length;
  std::optional<Witness> witness{};
};

/// The path is straight between lattice points that integer arithmetic finds; only lengths are
/// rounded. Takes O(side^3) memory besides what the search keeps. On a full box or a random sponge,
/// doubling the side takes about ten times as long; no such bound is proved for other solids.
/// Throws InvalidInstance, or OutOfBudget at a limit.
[[nodiscard]] Solution solve(const Instance& colony, const Budget& budget = {});

/// Like solve, and fills in the witness.
[[nodiscard]] Solution solve_with_witness(const Instance& colony, const Budget& budget = {});

/// Proof::complete if the path joins the points over the surface, has the claimed length, and none
/// is shorter. Proof::feasible if the search for a shorter one is too large.
[[nodiscard]] Verdict verify(const Instance& colony, const Solution& claim,
                             const Budget& budget = {});

}  // namespace quod::cubic
