// Depth-first search over the sides of the nodes, with deduction after every choice.
#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "search/clue_paths/layout.hpp"

namespace quod::clues {

struct Quota {
  std::uint64_t solutions = std::numeric_limits<std::uint64_t>::max();
  std::uint64_t steps = std::numeric_limits<std::uint64_t>::max();  // Of some 20 nanoseconds each.
};

struct Findings {
  std::uint64_t count = 0;
  std::vector<Route> routes{};  // The first two.
  bool is_decided = true;       // False if the steps ran out first.
  std::uint64_t steps = 0;
};

/// The layout has at least two nodes. The findings are the same on any machine.
[[nodiscard]] Findings search(const Layout& layout, Quota quota, const Budget& budget,
                              Ban ban = {});

}  // namespace quod::clues
