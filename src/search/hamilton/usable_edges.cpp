// An unchosen edge is in some full cover only if it lies on an alternating ring (Dulmage and
// Mendelsohn). With unchosen edges led from dark to light, and chosen ones back, the rings are the
// cycles of a directed graph.
#include <algorithm>
#include <ranges>

#include "core/solving/limits.hpp"
#include "search/hamilton/cover.hpp"

namespace quod::hamilton {
namespace {

bool leads(const Graph& graph, const Cover& cover, Vertex from, Vertex to) {
  return cover.links(from, to) != graph.is_dark(from);
}

/// The cells, each after all that a depth-first search first reaches from it.
std::vector<Vertex> postorder(const Graph& graph, const Cover& cover, Pacer& pacer) {
  std::vector<Vertex> order;
  std::vector<Vertex> stack;
  std::vector<bool> is_seen(static_cast<std::size_t>(graph.cells()));
  for (Vertex start = 0; start < graph.cells(); ++start) {
    if (!is_seen[start]) {
      stack.push_back(start);
    }
    while (!stack.empty()) {
      pacer.tick(4);
      const Vertex from = stack.back();
      is_seen[from] = true;
      const auto next = std::ranges::find_if(graph.beside(from), [&](Vertex to) {
        return to != nowhere && !is_seen[to] && leads(graph, cover, from, to);
      });
      if (next != graph.beside(from).end()) {
        stack.push_back(*next);
      } else {
        order.push_back(from);
        stack.pop_back();
      }
    }
  }
  return order;
}

/// Gives the start's name to each unnamed cell that it reaches by steps that pass the test.
void flood(const Graph& graph, Vertex start, std::vector<Vertex>& names, Pacer& pacer,
           const auto& may_step) {
  names[start] = start;
  for (std::vector<Vertex> stack{start}; !stack.empty(); pacer.tick(4)) {
    const Vertex from = stack.back();
    stack.pop_back();
    for (const Vertex to : graph.beside(from)) {
      if (to != nowhere && names[to] == nowhere && may_step(from, to)) {
        names[to] = start;
        stack.push_back(to);
      }
    }
  }
}

}  // namespace

bool may_be_joined(const Graph& graph, const Cover& cover, const Budget& budget) {
  if (graph.terminals() > 0 && !(graph.is_fixed(0) && graph.is_fixed(1))) {
    return true;
  }
  // Kosaraju's method finds the strongly connected components.
  Pacer pacer{budget};
  const std::vector<Vertex> order = postorder(graph, cover, pacer);
  std::vector<Vertex> component(order.size(), nowhere);
  for (const Vertex start : order | std::views::reverse) {
    if (component[start] == nowhere) {
      flood(graph, start, component, pacer,
            [&](Vertex from, Vertex to) { return leads(graph, cover, to, from); });
    }
  }
  std::vector<Vertex> group(order.size(), nowhere);
  flood(graph, 0, group, pacer, [&](Vertex from, Vertex to) {
    return cover.links(from, to) || component[from] == component[to];
  });
  return std::ranges::count(group, nowhere) == 0;
}

}  // namespace quod::hamilton
