// The edges of a graph that a format asks for.
#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "format/making/shapes.hpp"

namespace quod::format {

/// What the relations between a graph's two ends demand.
struct EndRules {
  bool rises = false;
  bool falls = false;
  bool differ = false;

  /// Swaps the ends if they are in the wrong order.
  template <typename Vertex>
  void orient(Vertex& from, Vertex& to) const {
    if ((rises && from > to) || (falls && from < to)) {
      std::swap(from, to);
    }
  }
};

[[nodiscard]] EndRules end_rules(const Format& format, const Property& graph);

using Edges = std::vector<std::pair<std::uint64_t, std::uint64_t>>;

/// With the vertices numbered from 0. Empty if no such graph has that many edges.
[[nodiscard]] std::optional<Edges> random_graph(Random& random, const Property& graph,
                                                EndRules rules, std::uint64_t vertices,
                                                std::size_t count, Shape shape);

}  // namespace quod::format
