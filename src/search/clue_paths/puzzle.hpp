// A board with numbered clues: Zip, Numbrix or Hidato.
#pragma once

#include <cstdint>
#include <vector>

#include "quod/grid.hpp"

namespace quod::clue_paths {

using Path = std::vector<Cell>;

enum class Rule : std::uint8_t {
  in_order,  // Zip: the clues are 1 to K, K >= 2. The path starts on 1, ends on K, and meets them
             // in order.
  by_step,   // Numbrix: the clue k is the path's k-th cell. There may be no clue at all.
};

struct Square {
  bool missing = false;
  bool wall_right = false;
  bool wall_below = false;
  int clue = 0;  // 0 for none.
};

struct Board : Grid<Square> {
  using Grid::Grid;

  /// Hidato: a step may also go to a square that shares only a corner. Only for Rule::by_step.
  bool has_diagonals = false;
};

/// It has a square that is not missing, and no clue is repeated or above the number of those.
struct Puzzle {
  Rule rule = Rule::in_order;
  Board board;
};

}  // namespace quod::clue_paths
