#pragma once

#include <vector>

#include "quod/budget.hpp"
#include "search/hamilton/cover.hpp"

namespace quod::hamilton {

struct Loops {
  /// For each vertex, its loop's number, from 0.
  std::vector<Vertex> of_vertex;
  Vertex count = 0;
};

/// Every vertex must have two mates.
[[nodiscard]] Loops number_loops(const Graph& graph, const Cover& cover, const Budget& budget = {});

/// In one pass, flips each unit square whose two chosen sides lie on different loops, which joins
/// them. Returns the loops that remain.
Loops join_at_squares(const Graph& graph, Cover& cover, const Budget& budget = {});

}  // namespace quod::hamilton
