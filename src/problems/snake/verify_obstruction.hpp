#pragma once

#include <span>

#include "core/solving/limits.hpp"
#include "quod/snake.hpp"

namespace quod::snake {

/// The board without these cells. Refutes unless they are distinct and on the body.
Grid<Square> without(const Grid<Square>& board, std::span<const Cell> cells, Pacer& pacer);

/// Refutes unless the witness shows that there is no solution.
void demand_obstruction(const Instance& snake, const Witness& witness, const Budget& budget);

}  // namespace quod::snake
