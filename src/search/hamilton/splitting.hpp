#pragma once

#include <optional>
#include <vector>

#include "quod/budget.hpp"
#include "search/hamilton/graph.hpp"

namespace quod::hamilton {

/// Splits a board at its cut cells. A path can pass a cut cell only once, so the parts must form a
/// chain, each starting where the one before it ends. Empty if they do not, or if the board is in
/// pieces, since there is then no solution.
[[nodiscard]] std::optional<std::vector<Part>> split_at_cuts(const Graph& board,
                                                             const Budget& budget);

}  // namespace quod::hamilton
