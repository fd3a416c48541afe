#include "puzzles/blocks/tool/tile_orders.hpp"

#include <cstdint>
#include <cstdlib>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "core/solving/cells.hpp"
#include "core/text/text.hpp"

namespace quod::blocks {
namespace {

/// Clockwise from the top left corner, inwards.
std::vector<Cell> spiral_of(Grid<std::uint8_t> taken) {
  std::vector<Cell> cells{{}};
  for (std::size_t way = 1; cells.size() < taken.values().size();) {
    taken[cells.back()] = 1;
    if (const Cell next = neighbours(cells.back())[way]; taken.contains(next) && taken[next] == 0) {
      cells.push_back(next);
    } else {
      way = (way + 1) % 4;
    }
  }
  return cells;
}

struct Disorder {
  /// The sum of the tiles' distances from their places.
  int distance = 0;
  bool is_solvable = false;
};

/// Each move is one swap, and takes the gap one step, so the two counts must have the same parity.
Disorder disorder_of(Picture tiles, std::string_view order) {
  const Picture goal = tiles_in_order(tiles.rows(), tiles.columns(), order);
  std::map<std::string, Cell> homes;
  for_each_cell(goal, [&](Cell cell) { homes[goal[cell]] = cell; });
  int distance = 0;
  int gap_steps = 0;
  for_each_cell(tiles, [&](Cell cell) {
    const Cell home = homes.at(tiles[cell]);
    const int steps = std::abs(home.row - cell.row) + std::abs(home.column - cell.column);
    if (tiles[cell] == sliding_pieces::empty_name) {
      gap_steps = steps;
    } else {
      distance += steps;
    }
  });
  int swaps = 0;
  for_each_cell(goal, [&](Cell cell) {
    for (; tiles[cell] != goal[cell]; ++swaps) {
      std::swap(tiles[cell], tiles[homes.at(tiles[cell])]);
    }
  });
  return {.distance = distance, .is_solvable = swaps % 2 == gap_steps % 2};
}

}  // namespace

Picture tiles_in_order(int rows, int columns, std::string_view order) {
  const std::string gap{sliding_pieces::empty_name};
  Picture goal{rows, columns, gap};
  const std::vector<Cell> cells =
      order == "spiral" ? spiral_of({rows, columns}) : cells_holding(goal, gap);
  for (std::size_t tile = 1; tile < cells.size(); ++tile) {
    goal[cells[order == "gap-first" ? tile : tile - 1]] = concat(tile);
  }
  return goal;
}

// A shuffle is about equally far from every order, so an order that is twice as near as another is
// the one that was meant. Loyd's puzzle, with only 14 and 15 swapped, thus keeps its answer.
std::optional<std::string_view> rival_of_gap_last(const Picture& tiles) {
  const Disorder usual = disorder_of(tiles, "gap-last");
  for (const std::string_view order : {"gap-first", "spiral"}) {
    const Disorder other = disorder_of(tiles, order);
    const bool is_likely = usual.is_solvable ? 2 * other.distance < usual.distance
                                             : other.distance < 2 * usual.distance;
    if (other.is_solvable && is_likely) {
      return order;
    }
  }
  return std::nullopt;
}

}  // namespace quod::blocks
