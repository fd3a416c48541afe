// Paths and cycles through every open cell of a board. docs/puzzles.md describes the method.
#pragma once

#include <optional>
#include <vector>

#include "quod/budget.hpp"
#include "search/path_count/path_count.hpp"

namespace quod::hamilton {

// Narrow boards are passed on to path_count, so the two take the same tasks.
using path_count::Path;
using path_count::Task;
using path_count::Window;

/// Empty only if there is none. The board must have an open cell. Throws OutOfBudget.
[[nodiscard]] std::optional<Path> find_path(const Task& task, const Budget& budget);

/// A solution whose edges differ from the known one's; empty only if there is none.
[[nodiscard]] std::optional<Path> find_other_path(const Task& task, const Path& known,
                                                  const Budget& budget);

/// Evidence that there is no solution. At most one member is not empty.
struct Obstruction {
  /// Cells of one colour. Each needs two edges, less one for each end of the path that can lie
  /// among them, and their neighbours cannot supply so many at two each.
  std::vector<Cell> crowded{};
  /// Disjoint windows without a fixed end, one more than there are free ends. None has all the
  /// cells, and none can be filled without an end: its cells cannot all have two edges unless some
  /// form a closed loop inside it.
  std::vector<Window> windows{};
};

/// Spends a bounded effort. Finds nothing on a board whose colours do not fit.
[[nodiscard]] Obstruction find_obstruction(const Task& task, const Budget& budget);

}  // namespace quod::hamilton
