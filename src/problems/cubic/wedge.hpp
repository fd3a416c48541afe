// A bundle of straight paths from one lattice point, with the squares they cross unfolded flat.
#pragma once

#include <cstdint>

#include "problems/cubic/surface.hpp"

namespace quod::cubic {

/// A point of the unfolded plane, or the ray through it from the origin. Neither part is negative.
struct Offset {
  std::int32_t along = 0;
  std::int32_t across = 0;

  friend constexpr bool operator==(const Offset&, const Offset&) = default;
};

/// Whether the first ray is strictly nearer to the `along` axis. Exact.
constexpr bool is_flatter(Offset one, Offset other) {
  return std::int64_t{one.across} * other.along < std::int64_t{other.across} * one.along;
}

constexpr double squared_length(double along, double across) {
  return (along * along) + (across * across);
}

/// The rays from `flattest` to `steepest`, as they enter one square. Those two carry on past any
/// lattice point that they meet, as if they lay just inside the wedge.
struct Wedge {
  Vertex origin = 0;
  /// The square's corner nearest to the origin, on the solid and in the plane.
  Vertex corner = 0;
  Offset cell;
  Offset flattest{1, 0};
  Offset steepest{0, 1};
  /// Where the plane's two axes point on this square.
  Direction along = 0;
  Direction across = 0;
};

}  // namespace quod::cubic
