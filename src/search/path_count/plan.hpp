// The order in which a board is swept, and the rules at each cell.
#pragma once

#include "search/path_count/meter.hpp"
#include "search/path_count/path_count.hpp"
#include "search/path_count/state.hpp"

namespace quod::path_count {

/// The sweep's rows run across the shorter side of the open cells' bounding box.
struct Plan {
  MeteredArray<Step> steps;  // Empty if the colours of the cells already rule out a solution.
  MeteredArray<Cell> cells;  // The board's cell for each step.
  int width = 0;             // The cells in one of the sweep's rows.
  bool transposed = false;   // The sweep's rows are the board's columns.

  [[nodiscard]] Cell below(Cell cell) const { return beside(cell, transposed); }
  [[nodiscard]] Cell right_of(Cell cell) const { return beside(cell, !transposed); }

 private:
  static Cell beside(Cell cell, bool in_row) {
    return in_row ? Cell{cell.row, cell.column + 1} : Cell{cell.row + 1, cell.column};
  }
};

/// A lone cell gets no solution from its plan. Throws OutOfBudget if the board is too wide.
[[nodiscard]] Plan make_plan(const Task& task, Meter& meter);

}  // namespace quod::path_count
