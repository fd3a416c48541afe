#include "problems/snake/verify_conjecture.hpp"

#include <algorithm>

#include "core/solving/cells.hpp"

namespace quod::snake {

numbered::Conjecture conjecture_of(const Instance& snake, std::span<const Cell> known) {
  numbered::Conjecture conjecture{
      .puzzle = {numbered::Rule::by_step, {snake.board.rows(), snake.board.columns()}}};
  numbered::Board& board = conjecture.puzzle.board;
  for_each_cell(board, [&](Cell cell) { board[cell].missing = snake.board[cell] != Square::body; });
  if (snake.cycle) {
    // A cycle can be walked from any of its cells, and then ends beside it.
    const std::vector<Cell> cells = numbered::cells_of(board);
    const Cell start = known.empty() ? cells.front() : known.front();
    const std::array beside = neighbours(start);
    conjecture.firsts = {start};
    if (cells.size() >= 4) {
      conjecture.lasts.assign(beside.begin(), beside.end());
    }
    // An empty list would mean any cell.
    conjecture.lasts.push_back({-1, -1});
  } else {
    conjecture.firsts = snake.from ? std::vector{*snake.from} : std::vector<Cell>{};
    conjecture.lasts = snake.to ? std::vector{*snake.to} : std::vector<Cell>{};
  }
  if (!known.empty()) {
    conjecture.known.assign(2, {known.begin(), known.end()});
    std::reverse(conjecture.known[1].begin() + (snake.cycle ? 1 : 0), conjecture.known[1].end());
  }
  return conjecture;
}

}  // namespace quod::snake
