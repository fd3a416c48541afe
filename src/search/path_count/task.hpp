#pragma once

#include <cstdint>
#include <optional>
#include <vector>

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

}  // namespace quod::path_count
