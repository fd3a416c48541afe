#pragma once

#include <array>
#include <span>
#include <utility>
#include <vector>

#include "quod/budget.hpp"
#include "search/hamilton/graph.hpp"

namespace quod::hamilton {

/// Chosen edges, at most two at each vertex. They lead to the vertex's mates. When every vertex has
/// two, they form disjoint loops.
class Cover {
 public:
  /// Only the edge between the terminals is chosen, and it stays in their first slots.
  explicit Cover(const Graph& graph)
      : mates_(static_cast<std::size_t>(graph.vertices()), {nowhere, nowhere}) {
    if (graph.terminals() > 0) {
      link(graph.terminal(0), graph.terminal(1));
    }
  }

  [[nodiscard]] const std::array<Vertex, 2>& mates(Vertex vertex) const { return mates_[vertex]; }
  [[nodiscard]] bool links(Vertex first, Vertex second) const {
    return mates_[first][0] == second || mates_[first][1] == second;
  }
  [[nodiscard]] bool is_full(Vertex vertex) const { return !links(vertex, nowhere); }
  [[nodiscard]] Vertex other_mate(Vertex vertex, Vertex mate) const {
    return mates_[vertex][mates_[vertex][0] == mate ? 1 : 0];
  }

  void link(Vertex first, Vertex second) {
    replace(first, nowhere, second);
    replace(second, nowhere, first);
  }
  void unlink(Vertex first, Vertex second) {
    replace(first, second, nowhere);
    replace(second, first, nowhere);
  }

  /// Swaps the chosen and unchosen edges of an alternating ring whose first edge is chosen.
  void flip(std::span<const Vertex> ring) {
    for (std::size_t index = 0; index < ring.size(); index += 2) {
      unlink(ring[index], ring[index + 1]);
    }
    for (std::size_t index = 1; index < ring.size(); index += 2) {
      link(ring[index], ring[(index + 1) % ring.size()]);
    }
  }

  /// Calls visit(vertex) round the loop, from `start` toward its first mate.
  template <typename Visit>
  void walk_loop(Vertex start, const Visit& visit) const {
    Vertex previous = mates_[start][1];
    Vertex current = start;
    do {
      visit(current);
      previous = std::exchange(current, other_mate(current, previous));
    } while (current != start);
  }

 private:
  void replace(Vertex vertex, Vertex old, Vertex mate) {
    mates_[vertex][mates_[vertex][0] == old ? 0 : 1] = mate;
  }

  std::vector<std::array<Vertex, 2>> mates_;
};

struct Matching {
  Cover cover;
  /// Empty if every vertex has two mates. Otherwise cells of one colour that need more edges than
  /// their neighbours and the path's ends can give.
  std::vector<Vertex> crowded;
};

/// A largest 2-matching. The graph's colours must fit.
[[nodiscard]] Matching match(const Graph& graph, const Budget& budget);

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

/// False if the loops of a full cover are in groups that no other full cover links. It looks only
/// at a graph without a free end, since such an end can go almost anywhere.
[[nodiscard]] bool may_be_joined(const Graph& graph, const Cover& cover, const Budget& budget);

/// From the first end to the second, or once round a cycle.
[[nodiscard]] Path path_of(const Graph& graph, const Cover& loop, const Budget& budget);
[[nodiscard]] Cover cover_of(const Graph& graph, std::span<const Cell> path);

}  // namespace quod::hamilton
