// The puzzle as a SAT formula, for those on which the search needs to learn from its mistakes.
#pragma once

#include <cstddef>
#include <vector>

#include "search/clue_paths/layout.hpp"

namespace quod::clues {

/// All the solutions, or at least `most`. The layout is plausible and has at least two nodes.
[[nodiscard]] std::vector<Route> solve_by_sat(const Layout& layout, std::size_t most,
                                              const Budget& budget);

}  // namespace quod::clues
