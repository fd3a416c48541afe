#include "families/paths/answers.hpp"

#include <optional>
#include <utility>
#include <vector>

#include "core/text/text.hpp"
#include "families/paths/obstructions.hpp"

namespace quod::numbered {

namespace {

/// From all the solutions, or enough of them to answer the question.
Solution answer_from(Question question, const std::vector<Path>& paths) {
  Solution solution = blank_solution(question);
  if (question == Question::count) {
    solution.count = concat(paths.size());
    return solution;
  }
  if (paths.empty()) {
    return solution;
  }
  solution.path = paths[0];
  solution.length = paths[0].size();
  if (question == Question::unique && paths.size() == 1) {
    solution.uniqueness = Uniqueness::unique;
  } else if (question == Question::unique) {
    solution.uniqueness = Uniqueness::multiple;
    solution.other_path = paths[1];
  }
  return solution;
}

bool may_come_next(const Puzzle& puzzle, const Path& path, Cell cell) {
  int due = 1;
  for (const Cell earlier : path) {
    if (earlier == cell) {
      return false;
    }
    due += puzzle.rule == Rule::by_step || puzzle.board[earlier].clue != 0 ? 1 : 0;
  }
  return puzzle.board[cell].clue == 0 || puzzle.board[cell].clue == due;
}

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

}  // namespace

Solution answer_with_witness(const Puzzle& puzzle, Question question, const Budget& budget) {
  require_valid(puzzle, question);
  std::optional<Witness> obstruction = find_obstruction(puzzle, budget);
  if (question == Question::count) {
    return {.count = obstruction ? "0" : clues::count_solutions(puzzle, budget)};
  }
  if (obstruction) {
    Solution none = blank_solution(question);
    none.witness = std::move(obstruction);
    return none;
  }
  const std::size_t enough = question == Question::unique ? 2 : 1;
  return answer_from(question, clues::some_solutions(puzzle, enough, budget));
}

Solution answer(const Puzzle& puzzle, Question question, const Budget& budget) {
  Solution solution = answer_with_witness(puzzle, question, budget);
  solution.witness.reset();
  return solution;
}

Solution answer_by_brute_force(const Puzzle& puzzle, Question question) {
  require_valid(puzzle, question);
  return answer_from(question, every_solution(puzzle));
}

}  // namespace quod::numbered
