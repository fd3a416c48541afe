#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "core/cells.hpp"
#include "problems/snake/entry.hpp"
#include "problems/snake/rules.hpp"

namespace quod::snake {

Solution brute(const Instance& snake) {
  const Grid<Square>& board = snake.board;
  const std::size_t length = body_length(board);
  std::vector<std::vector<Cell>> unfinished;
  for_each_cell(board, [&](Cell cell) {
    if (board[cell] == Square::body) {
      unfinished.push_back({cell});
    }
  });
  while (!unfinished.empty()) {
    const std::vector<Cell> path = std::move(unfinished.back());
    unfinished.pop_back();
    if (path.size() == length) {
      return {.length = length, .path = path};
    }
    for (const Cell next : neighbours(path.back())) {
      if (board.contains(next) && board[next] == Square::body &&
          std::ranges::count(path, next) == 0) {
        unfinished.emplace_back(path).push_back(next);
      }
    }
  }
  return {};
}

}  // namespace quod::snake
