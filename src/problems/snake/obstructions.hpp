// Finds reasons why a board has no path.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/solving/limits.hpp"
#include "quod/snake.hpp"

namespace quod::snake {

/// The tests that take linear time. The instance must be valid.
std::optional<Witness> plain_obstruction(const Instance& snake, const Budget& budget);

/// Tries sets of two or more cut cells, for a bounded amount of work.
std::optional<Witness> wide_cut(const Instance& snake, const Budget& budget);

/// The connected pieces and the cut cells of the body.
struct Cuts {
  /// A cell of each connected piece.
  std::vector<Cell> roots{};
  /// The cell whose removal adds the most pieces, and how many it adds.
  Cell best{};
  int gain = 0;
  /// A gate and a cell behind it, for up to three end blocks of the block-cut tree that hold none
  /// of the `ends`. These are right only if the search starts from a cut cell.
  std::vector<std::vector<Cell>> leaves{};
};

/// Hopcroft and Tarjan's depth-first search, first from `start`. Linear.
Cuts find_cuts(const Grid<Square>& board, Cell start, std::span<const Cell> ends, Pacer& pacer);

}  // namespace quod::snake
