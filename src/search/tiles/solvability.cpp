// Wilson's theorem (1974). While the gap is at home, tiles change places only within a block: a
// part of the floor that no single cell cuts. In a block that is more than a ring, the gap can make
// every even permutation, and no odd one.
#include <algorithm>
#include <limits>
#include <utility>

#include "core/solving/cells.hpp"
#include "search/tiles/tiles.hpp"

namespace quod::tiles {
namespace {

/// For each cell that can be reached through cells that pass the test, the cell before it.
Grid<std::optional<Cell>> routes_from(const Puzzle& puzzle, Cell start, const auto& passes) {
  Grid<std::optional<Cell>> previous{puzzle.goals.rows(), puzzle.goals.columns()};
  previous[start] = start;
  std::vector<Cell> queue{start};
  for (std::size_t done = 0; done < queue.size(); ++done) {
    for (const Cell next : neighbours(queue[done])) {
      if (previous.contains(next) && puzzle.goals[next] && !previous[next] && passes(next)) {
        previous[next] = queue[done];
        queue.push_back(next);
      }
    }
  }
  return previous;
}

std::vector<Cell> cells_in(const Grid<std::optional<Cell>>& grid) {
  return cells_where(grid, [](const std::optional<Cell>& value) { return value.has_value(); });
}

/// Leaves the gap where it is if it cannot get there.
void take_gap_home(Puzzle& puzzle) {
  const Cell home = puzzle.goals[puzzle.gap].value_or(puzzle.gap);
  const auto toward_home = routes_from(puzzle, home, [](Cell) { return true; });
  while (toward_home[puzzle.gap].value_or(puzzle.gap) != puzzle.gap) {
    const Cell next = toward_home[puzzle.gap].value_or(home);
    std::swap(puzzle.goals[puzzle.gap], puzzle.goals[next]);
    puzzle.gap = next;
  }
}

/// For each cell, the last one that every route to it from the gap must pass. Cells of one block
/// share it. A cell that the gap cannot reach is its own.
Grid<Cell> entrances(const Puzzle& puzzle) {
  Grid<Cell> entrance{puzzle.goals.rows(), puzzle.goals.columns()};
  for_each_cell(entrance, [&](Cell cell) { entrance[cell] = cell; });
  Grid<std::size_t> fewest{entrance.rows(), entrance.columns(),
                           std::numeric_limits<std::size_t>::max()};
  const std::vector<Cell> reached =
      cells_in(routes_from(puzzle, puzzle.gap, [](Cell) { return true; }));
  for (const Cell cut : reached) {
    const auto routes = routes_from(puzzle, puzzle.gap,
                                    [&](Cell cell) { return cell != cut && cut != puzzle.gap; });
    std::vector<Cell> behind = reached;
    std::erase_if(behind, [&](Cell cell) { return routes[cell] || cell == cut; });
    for (const Cell cell : behind) {
      if (behind.size() < fewest[cell]) {
        fewest[cell] = behind.size();
        entrance[cell] = cut;
      }
    }
  }
  return entrance;
}

/// Puts the block's tiles on their goals by swaps, and counts those.
Solvability sort_block(const Grid<std::optional<Cell>>& block, Puzzle& puzzle) {
  const std::vector<Cell> cells = cells_in(block);
  std::size_t swaps = 0;
  std::size_t shared_sides = 0;
  for (const Cell cell : cells) {
    for (; puzzle.goals[cell] != cell; ++swaps) {
      const Cell goal = puzzle.goals[cell].value_or(cell);
      if (!block[goal]) {
        return Solvability::impossible;
      }
      std::swap(puzzle.goals[cell], puzzle.goals[goal]);
    }
    shared_sides += static_cast<std::size_t>(std::ranges::count_if(
        neighbours(cell), [&](Cell next) { return block.contains(next) && block[next]; }));
  }
  if (swaps % 2 != 0) {
    return Solvability::impossible;
  }
  const bool has_own_loop = shared_sides >= 2 * cells.size();
  return has_own_loop || cells.size() == 1 ? Solvability::certain : Solvability::unknown;
}

}  // namespace

Solvability solvability_of(const Puzzle& puzzle) {
  Puzzle moved = puzzle;
  take_gap_home(moved);
  const Grid<Cell> entrance = entrances(moved);
  Solvability result = Solvability::certain;
  for (const Cell cell : cells_in(moved.goals)) {
    if (moved.goals[cell] == cell) {
      continue;
    }
    const auto block = routes_from(moved, cell, [&](Cell other) {
      return entrance[other] == entrance[cell] && other != entrance[cell];
    });
    const Solvability part = sort_block(block, moved);
    if (part == Solvability::impossible) {
      return part;
    }
    if (part == Solvability::unknown) {
      result = part;
    }
  }
  return result;
}

}  // namespace quod::tiles
