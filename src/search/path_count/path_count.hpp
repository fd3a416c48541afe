// Exact answers by dynamic programming along a board. The cost is exponential in the board's
// shorter side, and linear in the longer. A path and its reverse are one solution, as are all the
// starts and directions of a cycle.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "quod/budget.hpp"
#include "quod/grid.hpp"

namespace quod::path_count {

/// Wanted: a path that visits each open cell once. Fixed ends must be open cells.
struct Task {
  Grid<std::uint8_t> open;  // 1 for a cell to visit, 0 for a hole.
  std::optional<Cell> from{};
  std::optional<Cell> to{};
  /// The last cell must adjoin the first. `to` is then empty, and `from` only says where to start.
  bool cycle = false;
};

using Path = std::vector<Cell>;

/// The cells from `first` to `last`, both included.
struct Window {
  Cell first;
  Cell last;

  [[nodiscard]] constexpr bool contains(Cell cell) const {
    return cell.row >= first.row && cell.row <= last.row && cell.column >= first.column &&
           cell.column <= last.column;
  }
  [[nodiscard]] constexpr bool overlaps(const Window& other) const {
    return first.row <= other.last.row && other.first.row <= last.row &&
           first.column <= other.last.column && other.first.column <= last.column;
  }
};

/// The number of solutions, in decimal. Throws OutOfBudget, also for a board that is too wide.
[[nodiscard]] std::string count_paths(const Task& task, const Budget& budget);

/// Distinct solutions, each starting at `from` and ending at `to` where those are given: all of
/// them, or `most` (1 or 2) if there are more. Throws OutOfBudget.
[[nodiscard]] std::vector<Path> some_paths(const Task& task, std::size_t most,
                                           const Budget& budget);

}  // namespace quod::path_count
