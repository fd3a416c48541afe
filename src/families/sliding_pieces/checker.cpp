#include "families/sliding_pieces/checker.hpp"

#include <map>
#include <utility>

#include "core/solving/cells.hpp"
#include "families/sliding_pieces/plain_search.hpp"

namespace quod::sliding_pieces {

/// Among tiles with one gap, each step swaps the gap with a tile and changes the gap's colour. So
/// the number of swaps that leads to the goal is even exactly if the gap's colour stays.
bool has_wrong_parity(const Puzzle& puzzle) {
  Grid<std::uint8_t> now = puzzle.walls;
  Grid<std::uint8_t> at_last = puzzle.walls;
  std::map<Cell, Cell> goals;
  for (const Piece& piece : puzzle.pieces) {
    if (piece.cells.size() != 1 || !piece.goal) {
      return false;
    }
    goals[piece.cells.front()] = *piece.goal;
    now[piece.cells.front()] = at_last[*piece.goal] = block_search::wall_cell;
  }
  const auto is_free = [](std::uint8_t kind) { return kind != block_search::wall_cell; };
  const std::vector<Cell> gaps = cells_where(now, is_free);
  if (gaps.size() != 1) {
    return false;
  }
  goals[gaps.front()] = cells_where(at_last, is_free).front();
  bool is_odd = colour_sign(gaps.front()) != colour_sign(goals[gaps.front()]);
  for (auto& [cell, goal] : goals) {
    for (; goal != cell; is_odd = !is_odd) {
      std::swap(goal, goals[goal]);
    }
  }
  return is_odd;
}

Proof with_none_shorter(Proof level, const Puzzle& puzzle, std::optional<std::int64_t> length,
                        const Budget& budget) {
  if (length == 0 || (!length && has_wrong_parity(puzzle))) {
    return Proof::complete;
  }
  return complete_by(level, budget, [&](ProofEffort& effort) {
    // The largest cluster of a 6 x 6 Rush Hour has 541,934 positions.
    PlainLimits limits{.positions = 600'000};
    if (length) {
      limits.moves = static_cast<std::uint64_t>(*length) - 1;
    }
    const PlainResult found = search_plainly(puzzle, limits, budget, &effort);
    demand(!found.solution, "there is a solution of ",
           counted(found.solution.value_or(std::vector<Move>{}).size(), "move"));
    return found.positions <= limits.positions;
  });
}

}  // namespace quod::sliding_pieces
