#include <algorithm>
#include <cstddef>
#include <limits>
#include <string>
#include <utility>
#include <vector>

#include "core/solving/cells.hpp"
#include "generated/snake_tool.hpp"
#include "problems/snake/rules.hpp"

namespace quod::snake {
namespace {

/// Whether a full path is as asked, and the one that stands for its reverse and its rotations.
bool is_counted(const Instance& snake, const std::vector<Cell>& path) {
  if (snake.cycle) {
    return path.size() >= 4 && share_a_side(path.front(), path.back()) && path[1] < path.back() &&
           path.front() == snake.from.value_or(std::ranges::min(path));
  }
  if (snake.from || snake.to) {
    return path.back() == snake.to.value_or(path.back());
  }
  return path.front() <= path.back();
}

std::vector<std::vector<Cell>> every_solution(const Instance& snake, std::size_t enough) {
  const Grid<Square>& board = snake.board;
  const std::size_t length = body_length(board);
  std::vector<std::vector<Cell>> found;
  std::vector<std::vector<Cell>> unfinished;
  for_each_cell(board, [&](Cell cell) {
    if (board[cell] == Square::body && cell == snake.from.value_or(cell)) {
      unfinished.push_back({cell});
    }
  });
  while (!unfinished.empty() && found.size() < enough) {
    const std::vector<Cell> path = std::move(unfinished.back());
    unfinished.pop_back();
    if (path.size() == length && is_counted(snake, path)) {
      found.push_back(path);
    }
    for (const Cell next : neighbours(path.back())) {
      if (is_body(board, next) && std::ranges::count(path, next) == 0) {
        unfinished.emplace_back(path).push_back(next);
      }
    }
  }
  return found;
}

}  // namespace

/// Extends every path from every cell, with no pruning.
Solution brute(const Instance& snake) {
  if (snake.question == Question::count) {
    return {.count = std::to_string(
                every_solution(snake, std::numeric_limits<std::size_t>::max()).size())};
  }
  const auto found = every_solution(snake, snake.question == Question::unique ? 2 : 1);
  Solution solution = found.empty() ? Solution{} : solution_of(found[0]);
  if (snake.question == Question::unique) {
    solution.uniqueness = static_cast<Uniqueness>(found.size());
  }
  if (found.size() > 1) {
    solution.other_path = found[1];
  }
  return solution;
}

}  // namespace quod::snake
