// Breadth-first search, which gives turns to A* for as long as that promises to be quicker.
#pragma once

#include <vector>

#include "search/block_search/budget_meter.hpp"
#include "search/block_search/layout.hpp"

namespace quod::block_search {

/// The keys along a shortest solution, or none if there is no solution. The start is not solved.
[[nodiscard]] std::vector<Key> shortest_path(const Layout& layout, const Pattern& goal,
                                             Metric metric, BudgetMeter& meter);

}  // namespace quod::block_search
