#include "format/making/graphs.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace quod::format {

namespace {

std::uint64_t parent_of(Random& random, std::uint64_t vertex, Shape shape) {
  switch (shape) {
    case Shape::sorted:
      return vertex - 1;
    case Shape::reversed:
      return 0;
    case Shape::caterpillar:
      return (vertex - 1) / 2 * 2;
    case Shape::equal:
      return (vertex - 1) / 2;
    case Shape::highest:
      return vertex - 1 - random.below(std::min<std::uint64_t>(vertex, 3));
    default:
      return random.below(vertex);
  }
}

/// Adds random edges up to `count`. Unless `any_way`, each goes to the higher number.
void add_edges(Random& random, Edges& edges, std::uint64_t vertices, std::size_t count,
               bool any_way, bool allows_loops, bool allows_twins) {
  std::set<Edges::value_type> present;
  if (!allows_twins && edges.size() < count) {
    present.insert(edges.begin(), edges.end());
  }
  while (edges.size() < count) {
    const std::uint64_t one = random.below(vertices);
    const std::uint64_t other = random.below(vertices);
    const Edges::value_type edge =
        any_way || one < other ? std::pair{one, other} : std::pair{other, one};
    if ((allows_loops || one != other) && (allows_twins || present.insert(edge).second)) {
      edges.push_back(edge);
    }
  }
}

}  // namespace

EndRules end_rules(const Format& format, const Property& graph) {
  const auto end = [&](std::size_t side) {
    return Expression{.kind = Expression::Kind::variable, .slot = graph.variables[side]};
  };
  EndRules rules{.differ = graph.is_simple || graph.is_acyclic};
  for (const Relation& relation : format.relations) {
    const bool is_forward = relation.left == end(0) && relation.right == end(1);
    if (is_forward || (relation.left == end(1) && relation.right == end(0))) {
      const Comparison sign = relation.comparison;
      rules.differ = rules.differ || (sign != Comparison::at_most && sign != Comparison::at_least);
      ((sign <= Comparison::at_most) == is_forward ? rules.rises : rules.falls) |=
          sign != Comparison::unequal;
    }
  }
  return rules;
}

std::optional<Edges> random_graph(Random& random, const Property& graph, EndRules rules,
                                  std::uint64_t vertices, std::size_t count, Shape shape) {
  const bool any_way = graph.is_directed && !graph.is_acyclic && !rules.rises && !rules.falls;
  const bool is_forest = graph.is_acyclic && !graph.is_directed;
  const Integer pairs = Integer{vertices} * (Integer{vertices} - 1) / (any_way ? 1 : 2);
  if (vertices < (rules.differ ? 2U : 1U) || (graph.is_simple && count > pairs) ||
      (is_forest && count >= vertices) || (graph.is_connected && count + 1 < vertices)) {
    return std::nullopt;
  }
  Edges edges;
  edges.reserve(count);
  if (graph.is_connected || is_forest || shape != Shape::random) {
    for (std::uint64_t vertex = 1; vertex < vertices && edges.size() < count; ++vertex) {
      // A forest has its missing edges anywhere.
      vertex += is_forest && count - edges.size() < vertices - vertex && random.one_in(2) ? 1 : 0;
      edges.emplace_back(parent_of(random, vertex, shape), vertex);
    }
  }
  add_edges(random, edges, vertices, count, any_way, !rules.differ, !graph.is_simple);
  // In order, a path is the worst case of a careless union-find; shuffled, it is the usual one.
  const bool keeps_order = random.one_in(4) || vertices > 16 * (count + 1);
  std::vector<std::uint64_t> labels(keeps_order ? 0 : vertices);
  std::iota(labels.begin(), labels.end(), 0);
  random.shuffle(labels);
  for (auto& [from, to] : edges) {
    if (!keeps_order) {
      from = labels[from];
      to = labels[to];
    }
    if (!keeps_order && !graph.is_directed && random.one_in(2)) {
      std::swap(from, to);
    }
    rules.orient(from, to);
  }
  if (!keeps_order) {
    random.shuffle(edges);
  }
  return edges;
}

}  // namespace quod::format
