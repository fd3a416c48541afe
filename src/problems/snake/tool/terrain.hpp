// Patterns for large boards. Each marks its cells on a board of holes, and promises no path.
#pragma once

#include "core/solving/random.hpp"
#include "quod/snake.hpp"

namespace quod::snake {

void mark_scatter(Grid<Square>& board, Random& random);
void mark_rooms(Grid<Square>& board, Random& random);
void mark_maze(Grid<Square>& board, Random& random);
void mark_blob(Grid<Square>& board, Random& random);
void mark_mesh(Grid<Square>& board, Random& random);

}  // namespace quod::snake
