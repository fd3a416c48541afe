// The exact search. It needs only the standard library.
#pragma once

#include <vector>

#include "quod/snake.hpp"

namespace quod::snake {

/// A path through the whole body, or nothing if there is none. The board must be valid.
/// Linear memory; exponential time at worst.
std::vector<Cell> search_path(const Grid<Square>& board, const Budget& budget);

}  // namespace quod::snake
