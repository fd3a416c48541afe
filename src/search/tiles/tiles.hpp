// Tile puzzles, such as the 15-puzzle: single cells, each with a goal, and one gap.
// docs/puzzles.md describes the method.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "quod/budget.hpp"
#include "quod/grid.hpp"

namespace quod::tiles {

struct Puzzle {
  /// Where the tile on each cell, or the gap, must end. Empty for a wall.
  Grid<std::optional<Cell>> goals;
  Cell gap;
};

enum class Solvability : std::uint8_t { impossible, certain, unknown };

/// Unknown only if a part of the floor may be a bare ring, where tiles cannot pass each other.
[[nodiscard]] Solvability solvability_of(const Puzzle& puzzle);

/// Whether the floor is small enough for the tables, and too large for breadth-first search.
[[nodiscard]] bool suits_tables(const Puzzle& puzzle);

/// The cells to which the gap goes in a shortest solution. The puzzle must suit the tables, and
/// be certain to have one. Keeps `too_few` at the most moves that are ruled out. Throws
/// OutOfBudget.
[[nodiscard]] std::vector<Cell> shortest_solution(const Puzzle& puzzle, const Budget& budget,
                                                  std::size_t& too_few);

}  // namespace quod::tiles
