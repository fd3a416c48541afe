// Lower bounds for the rest of a path. Both use one fact: in a square, a path changes only two
// of its three coordinates.
#pragma once

#include <cstdint>
#include <numbers>
#include <vector>

#include "core/solving/limits.hpp"
#include "problems/cubic/surface.hpp"

namespace quod::cubic {

/// A staircase of a + b edges follows a straight piece with legs a and b, so a path is at least
/// this long for each edge of the shortest walk between its ends.
inline constexpr double least_length_per_edge = std::numbers::sqrt2 / 2;

/// For each lattice point, the fewest edges of the surface that lead to the goal. Counts are capped
/// where they already rule out a shortest path from the start. Empty if there is no path.
[[nodiscard]] std::vector<std::int32_t> edges_to(Vertex goal, Vertex start, const Surface& surface,
                                                 Pacer& pacer);

/// The length of a shortest path if every unit square of space were part of the surface.
[[nodiscard]] double unhindered_length(Point from, Point to);

}  // namespace quod::cubic
