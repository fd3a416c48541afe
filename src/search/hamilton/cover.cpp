// Converts between a cover that is one loop and a path.
#include "search/hamilton/cover.hpp"

#include <algorithm>
#include <utility>

#include "core/solving/limits.hpp"

namespace quod::hamilton {

Path path_of(const Graph& graph, const Cover& loop, const Budget& budget) {
  Pacer pacer{budget};
  Path path;
  path.reserve(static_cast<std::size_t>(graph.cells()));
  // From the second terminal the walk goes to the first terminal, and so starts at the first end.
  loop.walk_loop(graph.terminals() > 0 ? graph.terminal(1) : 0, [&](Vertex vertex) {
    if (!graph.is_terminal(vertex)) {
      path.push_back(graph.cell(vertex));
    }
    pacer.tick();
  });
  return path;
}

Cover cover_of(const Graph& graph, std::span<const Cell> path) {
  const auto vertex_at = [&](Cell cell) { return graph.inside({cell, cell}).front(); };
  Cover cover{graph};
  const Vertex first = vertex_at(path.front());
  Vertex last = first;
  for (const Cell cell : path.subspan(1)) {
    const Vertex next = *std::ranges::find_if(graph.beside(last), [&](Vertex other) {
      return other != nowhere && graph.cell(other) == cell;
    });
    cover.link(std::exchange(last, next), next);
  }
  if (graph.terminals() == 0) {
    cover.link(last, first);
  } else {
    const int first_end = graph.may_end_at(0, first) ? 0 : 1;
    cover.link(graph.terminal(first_end), first);
    cover.link(graph.terminal(1 - first_end), last);
  }
  return cover;
}

}  // namespace quod::hamilton
