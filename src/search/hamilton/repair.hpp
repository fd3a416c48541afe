#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/solving/limits.hpp"
#include "core/solving/random.hpp"
#include "search/hamilton/end_windows.hpp"
#include "search/hamilton/loop_tracker.hpp"
#include "search/hamilton/ring_finder.hpp"

namespace quod::hamilton {

/// A local search that turns a full cover into one loop. It cannot prove that there is none.
///
/// A step takes a stray loop, chooses an edge that leaves it, and flips a shortest ring through
/// that edge, even if new loops result. The edge is then pinned for a while, so the same loop
/// cannot come back. At a hard spot the pins soon block all short rings. The search then finds
/// longer ones, which change cells farther away.
class Repair {
 public:
  /// The graph, the cover and the budget must outlive it.
  Repair(const Graph& graph, Cover& cover, const Budget& budget);

  [[nodiscard]] bool is_done() const { return tracker_.count() == 1; }
  [[nodiscard]] int strays() const { return tracker_.count() - 1; }
  /// In steps of a few nanoseconds each. The count is the same on any machine.
  [[nodiscard]] std::uint64_t work() const { return steps_ + rings_.work(); }

  /// Works on each stray loop in turn, until it is joined or `step_limit` steps bring no progress.
  /// Returns the spots where it gave up.
  std::vector<Cell> sweep(int step_limit);

  /// Joins stray loops by moving a free end onto each, for as long as one lies close to an end.
  /// Nested rings, as in a diamond, can be joined in no other way.
  void extend_ends();

  /// From now on an end is soon brought into the window, and seldom taken out.
  void note_end_window(const EndWindow& end_window) { end_windows_.push_back(end_window); }

  /// Tries to change the cover at a random place, so that it may be repaired into another.
  bool perturb();

 private:
  struct Move {
    Edge edge;
    Ring ring;
    LoopTracker::Forecast forecast;
  };

  Vertex next_stray();
  std::optional<std::size_t> join_strays(int step_limit);
  std::vector<Edge> exits_of(Vertex root);
  void step(Vertex root, int stall);
  void consider(Edge edge, std::size_t reach, std::optional<Move>& best);
  void consider_moving_an_end(Vertex root, int stall, std::optional<Move>& best);
  bool extend(int end);
  [[nodiscard]] bool window_wants(int end, Vertex vertex) const;
  void make(const Move& move);

  const Graph* graph_;
  const Cover* cover_;
  Pacer pacer_;
  Random random_{1};
  LoopTracker tracker_;
  RingFinder rings_;
  std::vector<Vertex> strays_;  // Roots, some of them stale. The newest are at the back.
  std::vector<EndWindow> end_windows_;
  Cell spot_;
  std::uint64_t steps_ = 0;
};

}  // namespace quod::hamilton
