#pragma once

#include "quod/snake.hpp"

namespace quod::snake {

/// Refutes unless the cells from `first` to `last`, which are on the board, cannot all get two
/// steps without closing a loop among themselves. Steps may leave for any body cell outside.
/// Also refutes a window that takes too long to exhaust.
void demand_unfillable(const Grid<Square>& board, Cell first, Cell last, const Budget& budget);

}  // namespace quod::snake
