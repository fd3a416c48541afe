#include <algorithm>
#include <deque>
#include <limits>

#include "core/solving/limits.hpp"
#include "search/hamilton/cover.hpp"

namespace quod::hamilton {
namespace {

// Whole unit squares join up easily later, so the matching starts from as many as fit.
void lay_squares(const Graph& graph, Cover& cover, Pacer& pacer) {
  const auto is_bare = [&](Vertex vertex) {
    return vertex != nowhere && cover.mates(vertex)[0] == nowhere;
  };
  for (Vertex corner = 0; corner < graph.cells(); ++corner) {
    pacer.tick();
    const Vertex across = graph.beside(corner)[right];
    const Vertex below = graph.beside(corner)[down];
    if (is_bare(corner) && is_bare(across) && is_bare(below) &&
        is_bare(graph.beside(below)[right])) {
      for (const Vertex side : {across, below}) {
        cover.link(corner, side);
        cover.link(graph.beside(below)[right], side);
      }
    }
  }
}

/// Push-relabel among the cells. A dark cell that lacks a mate takes the light neighbour that is
/// nearest to a vacancy, and that neighbour gives up a mate if it must.
class PushRelabel {
 public:
  PushRelabel(const Graph& graph, Cover& cover, const Budget& budget)
      : graph_{&graph},
        cover_{&cover},
        pacer_{budget},
        distance_(static_cast<std::size_t>(graph.cells())) {}

  void run() {
    std::deque<Vertex> unmatched;
    for (Vertex vertex = 0; vertex < graph_->cells(); ++vertex) {
      if (graph_->is_dark(vertex)) {
        unmatched.insert(unmatched.end(), std::ranges::count(cover_->mates(vertex), nowhere),
                         vertex);
      }
      pacer_.tick();
    }
    // Following one chain for a while keeps the work in the cache.
    constexpr int burst = 24;
    // Fresh distances save pushes, but cost a pass over the graph.
    const Vertex pushes_per_measurement = 1 + (graph_->cells() / 4);
    for (Vertex pushes_left = 0; !unmatched.empty(); unmatched.pop_front()) {
      if (pushes_left <= 0) {
        measure_distances();
        pushes_left = pushes_per_measurement;
      }
      Vertex dark = unmatched.front();
      for (int count = 0; count < burst && dark != nowhere; ++count, --pushes_left) {
        dark = push(dark);
      }
      if (dark != nowhere) {
        unmatched.push_back(dark);
      }
      pacer_.tick(8 * burst);
    }
  }

 private:
  static constexpr Vertex unreachable = std::numeric_limits<Vertex>::max() - 1;

  struct Offer {
    Vertex light = nowhere;
    Vertex distance = unreachable;
  };

  [[nodiscard]] Offer best_offer(Vertex dark) const {
    Offer best;
    for (const Vertex light : graph_->beside(dark)) {
      if (light != nowhere && distance_[light] < best.distance && !cover_->links(dark, light)) {
        best = {.light = light, .distance = distance_[light]};
      }
    }
    return best;
  }

  Vertex push(Vertex dark) {
    const Vertex light = best_offer(dark).light;
    if (light == nowhere) {
      return nowhere;
    }
    if (!cover_->is_full(light)) {
      cover_->link(dark, light);
      return nowhere;
    }
    auto [evicted, kept] = cover_->mates(light);
    if (best_offer(kept).distance < best_offer(evicted).distance) {
      std::swap(evicted, kept);
    }
    cover_->unlink(evicted, light);
    cover_->link(dark, light);
    distance_[light] =
        std::min(unreachable, 1 + std::min(best_offer(dark).distance, best_offer(kept).distance));
    return evicted;
  }

  void measure_distances() {
    std::ranges::fill(distance_, unreachable);
    queue_.clear();
    for (Vertex vertex = 0; vertex < graph_->cells(); ++vertex) {
      if (!cover_->is_full(vertex) && !graph_->is_dark(vertex)) {
        distance_[vertex] = 0;
        queue_.push_back(vertex);
      }
    }
    for (std::size_t next = 0; next < queue_.size(); ++next) {
      constexpr std::size_t lookahead = 12;
      const Vertex soon = queue_[std::min(next + lookahead, queue_.size() - 1)];
      __builtin_prefetch(&graph_->beside(soon));
      __builtin_prefetch(&cover_->mates(soon));
      const Vertex light = queue_[next];
      for (const Vertex dark : graph_->beside(light)) {
        if (dark == nowhere || cover_->links(light, dark)) {
          continue;
        }
        for (const Vertex mate : cover_->mates(dark)) {
          if (mate != nowhere && distance_[mate] == unreachable) {
            distance_[mate] = distance_[light] + 1;
            queue_.push_back(mate);
          }
        }
      }
      pacer_.tick(8);
    }
  }

  const Graph* graph_;
  Cover* cover_;
  Pacer pacer_;
  std::vector<Vertex> distance_;  // Of a light cell from a vacancy, or less.
  std::vector<Vertex> queue_;
};

/// Calls visit on each vertex that adjoins this one, terminals included.
template <typename Visit>
void for_each_adjoining(const Graph& graph, Vertex vertex, const Visit& visit) {
  if (graph.is_terminal(vertex)) {
    for (Vertex cell = 0; cell < graph.cells(); ++cell) {
      if (graph.may_end_at(vertex - graph.cells(), cell)) {
        visit(cell);
      }
    }
    return;
  }
  for (const Vertex neighbour : graph.beside(vertex)) {
    if (neighbour != nowhere) {
      visit(neighbour);
    }
  }
  for (int end = 0; end < graph.terminals(); ++end) {
    if (graph.may_end_at(end, vertex)) {
      visit(graph.terminal(end));
    }
  }
}

/// Gives the vertex one more mate along an alternating path. If there is none, it returns the
/// vertices of the same colour that the search reached.
std::vector<Vertex> augment(const Graph& graph, Cover& cover, Vertex start, Pacer& pacer) {
  std::vector<Vertex> parent(static_cast<std::size_t>(graph.vertices()), nowhere);
  std::vector<Vertex> reached{start};
  parent[start] = start;
  Vertex vacancy = nowhere;
  for (std::size_t next = 0; next < reached.size() && vacancy == nowhere; ++next) {
    const Vertex from = reached[next];
    for_each_adjoining(graph, from, [&](Vertex other) {
      if (parent[other] != nowhere || cover.links(from, other)) {
        return;
      }
      parent[other] = from;
      if (!cover.is_full(other)) {
        vacancy = other;
      }
      for (const Vertex mate : cover.mates(other)) {
        if (mate != nowhere && parent[mate] == nowhere &&
            !(graph.is_terminal(other) && graph.is_terminal(mate))) {
          parent[mate] = other;
          reached.push_back(mate);
        }
      }
    });
    pacer.tick(8);
  }
  if (vacancy == nowhere) {
    return reached;
  }
  for (Vertex taker = parent[vacancy]; taker != start; taker = parent[vacancy]) {
    cover.unlink(taker, parent[taker]);
    cover.link(taker, vacancy);
    vacancy = parent[taker];
  }
  cover.link(start, vacancy);
  return {};
}

}  // namespace

Matching match(const Graph& graph, const Budget& budget) {
  Pacer pacer{budget};
  Matching matching{.cover = Cover{graph}, .crowded = {}};
  lay_squares(graph, matching.cover, pacer);
  // The terminals come last: as they adjoin so many cells, they would make every distance short.
  PushRelabel{graph, matching.cover, budget}.run();
  for (Vertex vertex = 0; vertex < graph.vertices() && matching.crowded.empty(); ++vertex) {
    while (!matching.cover.is_full(vertex) && matching.crowded.empty()) {
      matching.crowded = augment(graph, matching.cover, vertex, pacer);
    }
  }
  return matching;
}

}  // namespace quod::hamilton
