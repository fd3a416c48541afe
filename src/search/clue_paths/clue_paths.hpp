// Paths that fill a board and obey numbered clues: the rules of Zip, Numbrix and Hidato.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "quod/budget.hpp"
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

/// All the solutions, or `most` (1 or 2) if there are more. A path and its reverse are different
/// solutions. Throws OutOfBudget.
[[nodiscard]] std::vector<Path> some_solutions(const Puzzle& puzzle, std::size_t most,
                                               const Budget& budget);

/// In decimal. Throws OutOfBudget.
[[nodiscard]] std::string count_solutions(const Puzzle& puzzle, const Budget& budget);

}  // namespace quod::clue_paths
