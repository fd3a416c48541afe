#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "core/solving/cells.hpp"
#include "core/solving/preconditions.hpp"
#include "generated/sliding_tool.hpp"
#include "problems/sliding/rules.hpp"

namespace quod::sliding {
namespace {

std::vector<Position> one_move_from(const Position& now, const Grid<Square>& board) {
  std::vector<Position> next;
  next.reserve(9);
  for (const auto& [filled, other] :
       {std::pair{now.open[0], now.open[1]}, std::pair{now.open[1], now.open[0]}}) {
    for (const Cell pawn : neighbours(filled)) {
      if (board.contains(pawn) && board[pawn] != Square::obstacle && pawn != other &&
          !covers(now.king, pawn)) {
        next.push_back({.king = now.king, .open = {std::min(pawn, other), std::max(pawn, other)}});
      }
    }
  }
  for (const Cell king : neighbours(now.king)) {
    if (covers(king, now.open[0]) && covers(king, now.open[1])) {
      const auto left_behind = [&](Cell entered) {
        return Cell{entered.row - (2 * (king.row - now.king.row)),
                    entered.column - (2 * (king.column - now.king.column))};
      };
      next.push_back({.king = king, .open = {left_behind(now.open[0]), left_behind(now.open[1])}});
    }
  }
  return next;
}

}  // namespace

/// Searches whole positions, one move at a time. O(n^3) for n squares.
Solution brute(const Instance& puzzle) {
  std::vector<Position> layer{require_valid(puzzle)};
  const std::size_t squares = puzzle.board.values().size();
  require(squares <= 1024, "too many squares to try every position");
  const auto number_of = [&](const Position& position) {
    std::size_t number = 0;
    for (const Cell cell : {position.king, position.open[0], position.open[1]}) {
      number = (number * squares) + (cell.row * puzzle.board.columns()) + cell.column;
    }
    return number;
  };
  std::vector<bool> seen(squares * squares * squares);
  for (Moves moves = 0; !layer.empty(); ++moves) {
    std::vector<Position> next_layer;
    for (const Position& position : layer) {
      if (position.king == Cell{0, 0}) {
        return {.length = moves};
      }
      for (const Position& next : one_move_from(position, puzzle.board)) {
        if (!seen[number_of(next)]) {
          seen[number_of(next)] = true;
          next_layer.push_back(next);
        }
      }
    }
    layer = std::move(next_layer);
  }
  return {};
}

}  // namespace quod::sliding
