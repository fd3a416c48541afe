// The rules of Go, for replaying a game. Black's stones are `own` here, and White's `opposing`.
#pragma once

#include <string>

#include "quod/capture.hpp"

namespace quod::capture {

/// Puts the stone down whatever is there, removes the other colour's groups that this leaves
/// without a liberty, and then the stone's own group if it has none.
void play_move(Grid<Point>& board, Cell cell, Point stone);

void swap_colours(Grid<Point>& board);

/// A to Z without I, then AA, AB and so on.
std::string go_column(int column);

/// "Q16": rows count from the bottom.
std::string go_point(Cell cell, int rows);

}  // namespace quod::capture
