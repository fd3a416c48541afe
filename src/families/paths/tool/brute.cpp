#include "families/paths/tool/brute.hpp"

#include <utility>
#include <vector>

#include "families/paths/answers.hpp"

namespace quod::numbered {
namespace {

bool may_come_next(const Puzzle& puzzle, const Path& path, Cell cell) {
  int due = 1;
  for (const Cell earlier : path) {
    if (earlier == cell) {
      return false;
    }
    if (puzzle.rule == Rule::by_step || puzzle.board[earlier].clue != 0) {
      ++due;
    }
  }
  return puzzle.board[cell].clue == 0 || puzzle.board[cell].clue == due;
}

}  // namespace

std::vector<Path> every_solution(const Puzzle& puzzle) {
  const std::vector<Cell> cells = cells_of(puzzle.board);
  std::vector<Path> solutions;
  std::vector<Path> open{Path{}};
  while (!open.empty()) {
    const Path path = std::move(open.back());
    open.pop_back();
    if (path.size() == cells.size() &&
        (puzzle.rule == Rule::by_step ||
         (puzzle.board[path.front()].clue != 0 && puzzle.board[path.back()].clue != 0))) {
      solutions.push_back(path);
    }
    for (const Cell cell : path.empty() ? cells : exits(puzzle.board, path.back())) {
      if (may_come_next(puzzle, path, cell)) {
        open.emplace_back(path).push_back(cell);
      }
    }
  }
  return solutions;
}

Solution answer_by_brute_force(const Puzzle& puzzle, Question question) {
  require_valid(puzzle, question);
  return answer_from(question, every_solution(puzzle));
}

}  // namespace quod::numbered
