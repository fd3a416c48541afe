// Exact answers by dynamic programming along a board. The cost is exponential in the board's
// shorter side, and linear in the longer. A path and its reverse are one solution, as are all the
// starts and directions of a cycle.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "quod/budget.hpp"
#include "search/path_count/task.hpp"

namespace quod::path_count {

/// The number of solutions, in decimal. Throws OutOfBudget, also for a board that is too wide.
[[nodiscard]] std::string count_paths(const Task& task, const Budget& budget);

/// Distinct solutions, each starting at `from` and ending at `to` where those are given: all of
/// them, or `most` (1 or 2) if there are more. Throws OutOfBudget.
[[nodiscard]] std::vector<Path> some_paths(const Task& task, std::size_t most,
                                           const Budget& budget);

}  // namespace quod::path_count
