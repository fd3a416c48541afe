#pragma once

#include <span>

#include "core/solving/limits.hpp"
#include "quod/snake.hpp"

namespace quod::snake {

/// The board without these cells. Refutes unless they are distinct and on the body.
Grid<Square> without(const Grid<Square>& board, std::span<const Cell> cells, Pacer& pacer);

/// Refutes unless the witness shows that there is no solution.
void demand_obstruction(const Instance& snake, const Witness& witness, const Budget& budget);

/// Refutes unless the cells from `first` to `last`, which are on the board, cannot all get two
/// steps without closing a loop among themselves. Steps may leave for any body cell outside.
/// Also refutes a window that takes too long to search.
void demand_window_needs_end(const Grid<Square>& board, Cell first, Cell last,
                             const Budget& budget);

}  // namespace quod::snake
