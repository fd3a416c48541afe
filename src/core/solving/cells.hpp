// Walking over a Grid, and naming its cells.
#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <vector>

#include "core/text/text.hpp"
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

/// 1 for the chessboard colour of the top left corner, and -1 for the other.
constexpr int colour_sign(Cell cell) {
  return (cell.row + cell.column) % 2 == 0 ? 1 : -1;
}

/// "(2, 3)", counted from 1.
inline std::string place_name(Cell cell) {
  return concat('(', std::int64_t{cell.row} + 1, ", ", std::int64_t{cell.column} + 1, ')');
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

/// The cells whose values pass the test, in reading order.
template <typename Value, typename Test>
std::vector<Cell> cells_where(const Grid<Value>& grid, const Test& passes) {
  std::vector<Cell> cells;
  for_each_cell(grid, [&](Cell cell) {
    if (passes(grid[cell])) {
      cells.push_back(cell);
    }
  });
  return cells;
}

template <typename Value>
std::vector<Cell> cells_holding(const Grid<Value>& grid, Value wanted) {
  return cells_where(grid, [&](const Value& value) { return value == wanted; });
}

template <typename Value>
Grid<Value> transposed(const Grid<Value>& grid) {
  Grid<Value> turned{grid.columns(), grid.rows()};
  for_each_cell(grid, [&](Cell cell) { turned[{cell.column, cell.row}] = grid[cell]; });
  return turned;
}

}  // namespace quod
