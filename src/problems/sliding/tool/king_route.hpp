// The king's route, for the explanation and the picture.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "problems/sliding/rules.hpp"
#include "quod/sliding.hpp"

namespace quod::sliding {

/// One move. A king's cells are those of its top left quarter.
struct Slide {
  bool by_king = false;
  Cell from;
  Cell to;
  std::string_view way;
};

/// Makes a move of a valid witness.
Slide play(Position& now, char letter);

struct KingRoute {
  /// Where the king stands, from the start on; only the start if there is no witness.
  std::vector<Cell> places;
  /// The place that takes the most pawn moves to leave, and how many.
  Cell longest_wait_at;
  Moves longest_wait = 0;
};

KingRoute king_route_of(const Instance& puzzle, const Solution& solution);

/// A paragraph, for a puzzle that has no solution.
std::string why_stuck(const Instance& puzzle);

/// The top left cell of a window of that size, as nearly centred on the focus as the board allows.
inline Cell window_origin(const Grid<Square>& board, Cell focus, int rows, int columns) {
  return {std::clamp(focus.row - (rows / 2), 0, board.rows() - rows),
          std::clamp(focus.column - (columns / 2), 0, board.columns() - columns)};
}

}  // namespace quod::sliding
