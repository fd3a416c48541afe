#pragma once

#include <vector>

#include "quod/budget.hpp"
#include "search/hamilton/cover.hpp"

namespace quod::hamilton {

struct Matching {
  Cover cover;
  /// Empty if every vertex has two mates. Otherwise cells of one colour that need more edges than
  /// their neighbours and the path's ends can give.
  std::vector<Vertex> crowded;
};

/// A largest 2-matching. The graph's colours must fit.
[[nodiscard]] Matching match(const Graph& graph, const Budget& budget);

}  // namespace quod::hamilton
