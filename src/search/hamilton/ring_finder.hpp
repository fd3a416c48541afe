#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <vector>

#include "core/solving/random.hpp"
#include "search/hamilton/loop_tracker.hpp"

namespace quod::hamilton {

/// Finds short alternating rings. It never gives up an edge that is pinned, nor moves a path's end
/// unless asked for that very edge.
class RingFinder {
 public:
  RingFinder(const Graph& graph, const Cover& cover, Random& random);

  /// A shortest ring that chooses the edge, within `reach` vertices searched; else empty.
  Ring through(Edge wanted, std::size_t reach);

  /// The vertices searched so far.
  [[nodiscard]] std::uint64_t work() const { return work_; }

  void pin(Edge edge);
  /// Releases the oldest pins.
  void keep_pins(std::size_t count);

 private:
  struct Visit {
    std::uint32_t stamp = 0;
    Vertex parent = nowhere;
  };

  /// One of the two searches that grow toward each other. Its layers leave in turn by chosen and
  /// by unchosen edges.
  struct Front {
    std::uint32_t stamp = 0;
    std::vector<Vertex> layer;
    bool by_chosen = true;
  };

  /// Returns the edge on which it met the other front, if it did.
  Edge advance(Front& front, std::uint32_t other_stamp);
  [[nodiscard]] bool is_pinned(Edge edge) const;

  const Graph* graph_;
  const Cover* cover_;
  Random* random_;
  std::vector<Visit> visits_;
  std::uint32_t stamps_ = 0;
  std::array<Front, 2> fronts_;
  std::vector<Vertex> next_layer_;
  std::deque<Edge> pins_;
  std::vector<std::uint8_t> pins_at_;
  std::uint64_t work_ = 0;
};

}  // namespace quod::hamilton
