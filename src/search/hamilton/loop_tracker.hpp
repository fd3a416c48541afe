#pragma once

#include <cstddef>
#include <vector>

#include "search/hamilton/cover.hpp"
#include "search/hamilton/sequences.hpp"

namespace quod::hamilton {

/// An alternating cycle: a closed walk whose edges are in turn chosen and unchosen, starting with a
/// chosen one.
using Ring = std::vector<Vertex>;

/// Keeps the loops of a full cover in order, so that the effect of flipping a ring can be found
/// without walking the loops.
class LoopTracker {
 public:
  struct Forecast {
    int more_loops = 0;
    /// The shortest of the loops that the flip would leave along the ring.
    Vertex shortest = 0;
  };

  /// The cover must outlive the tracker, and change only through it.
  LoopTracker(const Graph& graph, Cover& cover);

  [[nodiscard]] int count() const { return count_; }
  [[nodiscard]] const Sequences& loops() const { return loops_; }

  Forecast forecast(const Ring& ring);

  /// Returns the roots of the loops along the ring.
  std::vector<Vertex> flip(const Ring& ring);

 private:
  /// Where a chosen edge of the ring cuts its loop. A port is an index into the ring.
  struct Gap {
    Vertex root = nowhere;
    Vertex index = 0;  // Of the vertex after the gap.
    std::size_t port_before = 0;
    std::size_t port_after = 0;
  };

  /// The arc of an old loop that has a port as one of its ends.
  struct Arc {
    std::size_t far_port = 0;
    Vertex length = 0;
    bool starts_here = false;
    bool visited = false;
    Vertex root = nowhere;  // Once it is cut out.
  };

  /// Calls visit on the gaps of each old loop.
  template <typename Visit>
  void for_each_old_loop(const Visit& visit) const;
  /// Calls follow(arc) on the arcs of each new loop in turn, and close() after each loop.
  template <typename Follow, typename Close>
  void trace_new_loops(const Follow& follow, const Close& close);
  /// Returns the number of old loops.
  int find_arcs(const Ring& ring);

  Cover* cover_;
  Sequences loops_;
  int count_ = 0;
  std::vector<Gap> gaps_;
  std::vector<Arc> arcs_;
};

}  // namespace quod::hamilton
