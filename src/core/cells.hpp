// Walking over a Grid.
#pragma once

#include <array>
#include <cstdlib>

#include "quod/grid.hpp"

namespace quod {

/// The four cells that share a side with this one, clockwise from above. They may be off the grid.
constexpr std::array<Cell, 4> neighbours(Cell cell) {
  return {{{cell.row - 1, cell.column},
           {cell.row, cell.column + 1},
           {cell.row + 1, cell.column},
           {cell.row, cell.column - 1}}};
}

/// Both cells must be on a grid, so that their distance cannot overflow.
inline bool share_a_side(Cell first, Cell second) {
  return std::abs(first.row - second.row) + std::abs(first.column - second.column) == 1;
}

/// Calls visit(cell) in reading order.
template <typename Value, typename Visit>
void for_each_cell(const Grid<Value>& grid, const Visit& visit) {
  for (int row = 0; row < grid.rows(); ++row) {
    for (int column = 0; column < grid.columns(); ++column) {
      visit(Cell{row, column});
    }
  }
}

}  // namespace quod
