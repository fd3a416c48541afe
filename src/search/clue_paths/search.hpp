// The two exact methods: depth-first search with deduction after every choice, and SAT.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

#include "search/clue_paths/layout.hpp"

namespace quod::clue_paths {

struct SearchLimits {
  std::uint64_t solutions = std::numeric_limits<std::uint64_t>::max();
  std::uint64_t steps = std::numeric_limits<std::uint64_t>::max();  // Of some 20 nanoseconds each.
};

struct SearchResult {
  std::uint64_t count = 0;
  std::vector<Route> routes{};  // The first two.
  bool is_decided = true;       // False if the steps ran out first.
  std::uint64_t steps = 0;
};

/// The layout has at least two nodes. The findings are the same on any machine.
[[nodiscard]] SearchResult search(const Layout& layout, SearchLimits limits, const Budget& budget,
                                  Ban ban = {});

/// For puzzles that need clause learning. Returns all the solutions, or at least `most`. The layout
/// is plausible and has at least two nodes.
[[nodiscard]] std::vector<Route> solve_by_sat(const Layout& layout, std::size_t most,
                                              const Budget& budget);

}  // namespace quod::clue_paths
