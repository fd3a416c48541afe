#include <numeric>

#include "core/solving/limits.hpp"
#include "search/hamilton/cover.hpp"

namespace quod::hamilton {

Loops number_loops(const Graph& graph, const Cover& cover, const Budget& budget) {
  Pacer pacer{budget};
  Loops loops{.of_vertex =
                  std::vector<Vertex>(static_cast<std::size_t>(graph.vertices()), nowhere)};
  for (Vertex start = 0; start < graph.vertices(); ++start) {
    if (loops.of_vertex[start] == nowhere) {
      cover.walk_loop(start, [&](Vertex vertex) {
        loops.of_vertex[vertex] = loops.count;
        pacer.tick();
      });
      ++loops.count;
    }
  }
  return loops;
}

Loops join_at_squares(const Graph& graph, Cover& cover, const Budget& budget) {
  Pacer pacer{budget};
  const Loops loops = number_loops(graph, cover, budget);
  std::vector<Vertex> leader(static_cast<std::size_t>(loops.count));
  std::iota(leader.begin(), leader.end(), 0);
  const auto leader_of = [&](Vertex vertex) {
    Vertex loop = loops.of_vertex[vertex];
    while (leader[loop] != loop) {
      loop = leader[loop] = leader[leader[loop]];
    }
    return loop;
  };
  for (Vertex corner = 0; corner < graph.cells(); ++corner) {
    pacer.tick();
    const Vertex across = graph.beside(corner)[right];
    const Vertex below = graph.beside(corner)[down];
    const Vertex opposite =
        across == nowhere || below == nowhere ? nowhere : graph.beside(below)[right];
    if (opposite == nowhere || leader_of(corner) == leader_of(opposite)) {
      continue;
    }
    for (const std::array<Vertex, 4>& ring : {std::array{corner, across, opposite, below},
                                              std::array{corner, below, opposite, across}}) {
      if (cover.links(ring[0], ring[1]) && cover.links(ring[2], ring[3])) {
        cover.flip(ring);
        leader[leader_of(corner)] = leader_of(opposite);
        break;
      }
    }
  }
  return number_loops(graph, cover, budget);
}

}  // namespace quod::hamilton
