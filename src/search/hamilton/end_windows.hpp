#pragma once

#include <optional>
#include <set>
#include <vector>

#include "search/hamilton/formula.hpp"

namespace quod::hamilton {

/// A window that cannot be filled unless a free end of the path lies in it.
struct EndWindow {
  Window window;
  /// The sets of ends with which it may be filled.
  std::vector<Ends> fillings;

  /// Whether the end is one of a minimal set of ends that fills it.
  [[nodiscard]] bool wants(int end) const;
};

class EndWindowList {
 public:
  /// Both must outlive it.
  EndWindowList(const Graph& graph, const Budget& budget) : graph_{&graph}, budget_{&budget} {}

  /// Tests the window of that radius round the spot. If it needs an end and is new, shrinks it as
  /// far as possible and returns it.
  std::optional<EndWindow> examine(Cell spot, int radius);

  [[nodiscard]] const std::vector<EndWindow>& end_windows() const { return end_windows_; }

  /// Whether the windows need more ends than the path has.
  [[nodiscard]] bool rule_out_a_solution() const;

  /// More disjoint windows than there are free ends, none with a fixed end in it; else empty.
  [[nodiscard]] std::vector<Window> too_many_windows() const;

 private:
  [[nodiscard]] bool needs_an_end(const Window& window) const;
  [[nodiscard]] Window tightened(Window window) const;

  const Graph* graph_;
  const Budget* budget_;
  std::vector<EndWindow> end_windows_;
  std::set<std::pair<int, Cell>> examined_;
};

}  // namespace quod::hamilton
