// Makes large boards.
#pragma once

#include "core/solving/random.hpp"
#include "quod/snake.hpp"

namespace quod::snake {

// Each of these marks a pattern on a board of holes. The pattern need not have a path.
void mark_scatter(Grid<Square>& board, Random& random);
void mark_rooms(Grid<Square>& board, Random& random);
void mark_maze(Grid<Square>& board, Random& random);
void mark_blob(Grid<Square>& board, Random& random);
void mark_mesh(Grid<Square>& board, Random& random);

/// The cells of one long random path through the pattern's body, or `start` alone if the pattern
/// has none. Linear.
Grid<Square> plant_path(Grid<Square> pattern, Cell start, Random& random);

}  // namespace quod::snake
