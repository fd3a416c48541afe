#include "problems/cubic/estimate.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <utility>

#include "problems/cubic/wedge.hpp"

namespace quod::cubic {

std::vector<std::int32_t> edges_to(Vertex goal, Vertex start, const Surface& surface,
                                   Pacer& pacer) {
  constexpr std::int32_t unseen = std::numeric_limits<std::int32_t>::max();
  std::vector<std::int32_t> edges(surface.size(), unseen);
  edges[goal] = 0;
  std::vector<Vertex> layer{goal};
  std::vector<Vertex> next_layer;
  std::int32_t depth = 0;
  // The walk from the start is itself a path, so nothing longer is of use.
  for (; !layer.empty() && depth * least_length_per_edge < edges[start]; ++depth) {
    for (const Vertex vertex : layer) {
      for_each_direction(surface.star(vertex).edges, [&](Direction along) {
        const Vertex next = surface.neighbour(vertex, along);
        if (edges[next] == unseen) {
          edges[next] = depth + 1;
          next_layer.push_back(next);
        }
      });
      pacer.tick(direction_count);
    }
    std::swap(layer, next_layer);
    next_layer.clear();
  }
  if (edges[start] == unseen) {
    return {};
  }
  for (std::int32_t& count : edges) {
    count = std::min(count, depth + 1);
  }
  return edges;
}

// The three differences are shared between two legs as evenly as possible, but no difference can
// serve both legs at once.
double unhindered_length(Point from, Point to) {
  const Point apart{std::abs(from.x - to.x), std::abs(from.y - to.y), std::abs(from.z - to.z)};
  const double total = apart.x + apart.y + apart.z;
  const double longer_leg = std::max<double>(std::max({apart.x, apart.y, apart.z}), total / 2);
  return std::sqrt(squared_length(longer_leg, total - longer_leg));
}

}  // namespace quod::cubic
