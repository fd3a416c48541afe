#include "format/properties.hpp"

#include <algorithm>
#include <numeric>
#include <span>

#include "core/text/text.hpp"

namespace quod::format {

namespace {

using Values = std::span<const Integer>;

std::string repeat_fault(const Property& property, const Format& format, const Walk& walk,
                         std::size_t start) {
  std::vector<std::size_t> items(walk.values[property.variables[0]].size() - start);
  std::iota(items.begin(), items.end(), start);
  const auto order = [&](std::size_t left, std::size_t right) {
    for (const std::size_t slot : property.variables) {
      const auto found = format.variables[slot].is_string
                             ? walk.texts[slot][left] <=> walk.texts[slot][right]
                             : walk.values[slot][left] <=> walk.values[slot][right];
      if (std::is_neq(found)) {
        return found;
      }
    }
    return std::strong_ordering::equal;
  };
  std::ranges::sort(
      items, [&](std::size_t left, std::size_t right) { return std::is_lt(order(left, right)); });
  const auto twin = std::ranges::adjacent_find(
      items, [&](std::size_t left, std::size_t right) { return std::is_eq(order(left, right)); });
  return twin == items.end() ? ""
                             : concat("items ", std::min(twin[0], twin[1]) - start + 1, " and ",
                                      std::max(twin[0], twin[1]) - start + 1, " are equal");
}

using Edge = std::pair<std::uint32_t, std::uint32_t>;

bool has_directed_cycle(std::vector<Edge> edges, std::size_t vertices) {
  std::ranges::sort(edges);
  std::vector<std::size_t> entering(vertices);
  for (const auto& [from, to] : edges) {
    ++entering[to];
  }
  std::vector<std::uint32_t> done;
  for (std::uint32_t vertex = 0; vertex < vertices; ++vertex) {
    done.insert(done.end(), entering[vertex] == 0 ? 1 : 0, vertex);
  }
  for (std::size_t next = 0; next < done.size(); ++next) {
    for (const auto& [from, to] : std::ranges::equal_range(edges, done[next], {}, &Edge::first)) {
      done.insert(done.end(), --entering[to] == 0 ? 1 : 0, to);
    }
  }
  return done.size() < vertices;
}

/// With the vertices numbered from 0. If there are far more vertices than ends, only those that are
/// ends count.
std::vector<Edge> numbered_edges(Values from, Values to, Integer first, Integer& vertices) {
  std::vector<Integer> used;
  if (vertices > (4 * static_cast<Integer>(from.size())) + 4) {
    used.assign(from.begin(), from.end());
    used.insert(used.end(), to.begin(), to.end());
    std::ranges::sort(used);
    vertices = static_cast<Integer>(used.size()) + 2;
  }
  const auto numbered = [&](Integer end) {
    return static_cast<std::uint32_t>(
        used.empty() ? end - first : std::ranges::lower_bound(used, end) - used.begin());
  };
  std::vector<Edge> edges(from.size());
  for (std::size_t index = 0; index < from.size(); ++index) {
    edges[index] = {numbered(from[index]), numbered(to[index])};
  }
  return edges;
}

std::string graph_fault(const Property& graph, Values from, Values to, Integer first,
                        Integer vertices) {
  const auto is_outside = [&](Integer end) { return end < first || end - first >= vertices; };
  if (vertices < 0 || std::ranges::any_of(from, is_outside) ||
      std::ranges::any_of(to, is_outside)) {
    return "an edge ends at no vertex";
  }
  std::vector<Edge> edges = numbered_edges(from, to, first, vertices);
  std::vector<std::uint32_t> leader(static_cast<std::size_t>(vertices));
  std::iota(leader.begin(), leader.end(), 0);
  const auto leader_of = [&](std::uint32_t vertex) {
    while (leader[vertex] != vertex) {
      vertex = leader[vertex] = leader[leader[vertex]];
    }
    return vertex;
  };
  std::size_t parts = leader.size();
  for (std::size_t index = 0; index < edges.size(); ++index) {
    auto& [one, other] = edges[index];
    if (leader_of(one) != leader_of(other)) {
      leader[leader_of(one)] = leader_of(other);
      --parts;
    } else if ((graph.is_simple && one == other) || (graph.is_acyclic && !graph.is_directed)) {
      return concat("edge ", index + 1, one == other ? " is a loop" : " closes a cycle");
    }
    edges[index] =
        graph.is_directed ? edges[index] : Edge{std::min(one, other), std::max(one, other)};
  }
  if (graph.is_connected && parts > 1) {
    return "it is not connected";
  }
  if (graph.is_directed && graph.is_acyclic && has_directed_cycle(edges, leader.size())) {
    return "it has a cycle";
  }
  // A graph without cycles has no edge twice.
  edges.resize(graph.is_simple && parts + edges.size() > leader.size() ? edges.size() : 0);
  std::ranges::sort(edges);
  return std::ranges::adjacent_find(edges) != edges.end() ? "it has an edge twice" : "";
}

std::string symmetry_fault(Values values) {
  std::size_t side = 0;
  while (side * side < values.size()) {
    ++side;
  }
  for (std::size_t index = 0; index < values.size(); ++index) {
    if (side * side != values.size() ||
        values[index] != values[(index % side * side) + (index / side)]) {
      return concat("row ", (index / side) + 1, " differs from column ", (index / side) + 1);
    }
  }
  return "";
}

std::string text_fault(const Property& property, const Variable& variable,
                       std::span<const std::string> texts) {
  Integer count = 0;
  bool dips = false;
  for (const std::string& text : texts) {
    for (const char character : text) {
      count += property.kind == Property::Kind::balanced
                   ? 1 - (2 * static_cast<int>(character != variable.alphabet[0]))
                   : static_cast<int>(character == property.character);
      dips = dips || count < 0;
    }
  }
  if (property.kind == Property::Kind::balanced) {
    return dips || count != 0 ? "a bracket has no partner" : "";
  }
  return compares(count, property.comparison, 1) ? "" : concat("it has ", spelled(count));
}

}  // namespace

Integer first_vertex(const Format& format, const Property& graph) {
  const auto least = [&](std::size_t end) {
    return format.variables[graph.variables[end]].range.least;
  };
  return std::min(least(0), least(1)) <= 0 ? 0 : 1;
}

std::string property_fault(const Format& format, const Property& property, const Walk& walk,
                           std::size_t start) {
  const std::size_t slot = property.variables.front();
  const Values values = Values{walk.values[slot]}.subspan(start);
  switch (property.kind) {
    case Property::Kind::permutation:
      if (!values.empty() && std::ranges::max(values) - std::ranges::min(values) >=
                                 static_cast<Integer>(values.size())) {
        return "a value is missing";
      }
      [[fallthrough]];
    case Property::Kind::distinct:
      return repeat_fault(property, format, walk, start);
    case Property::Kind::ordered: {
      const auto place = std::ranges::adjacent_find(values, [&](Integer left, Integer right) {
        return !compares(left, property.comparison, right);
      });
      return place == values.end()
                 ? ""
                 : concat("item ", place - values.begin() + 2, " is out of order");
    }
    case Property::Kind::graph:
      return graph_fault(property, values,
                         Values{walk.values[property.variables[1]]}.subspan(start),
                         first_vertex(format, property), walk.evaluate(property.size).least);
    case Property::Kind::symmetric:
      return symmetry_fault(values);
    case Property::Kind::prime:
      return is_prime(values.back()) ? "" : concat(spelled(values.back()), " is not");
    default:
      return text_fault(property, format.variables[slot],
                        std::span{walk.texts[slot]}.subspan(start));
  }
}

}  // namespace quod::format
