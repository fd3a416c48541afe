#pragma once

#include <optional>
#include <vector>

#include "problems/cubic/wedge.hpp"
#include "quod/cubic.hpp"

namespace quod::cubic {

/// A part of a path that is straight once unfolded. If one leg is 0 it is a unit edge. Otherwise
/// following the one ray `legs` from `from`, and passing lattice points on the flatter side, gives
/// the squares that it crosses.
struct Piece {
  Point from;
  Point to;
  Offset legs;
};

/// The pieces of a shortest path, in order; empty if there is no path. The instance must be valid.
[[nodiscard]] std::optional<std::vector<Piece>> shortest_route(const Instance& colony,
                                                               const Budget& budget);

}  // namespace quod::cubic
