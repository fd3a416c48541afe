#include "problems/numbrix/rules.hpp"

#include <utility>

#include "core/solving/cells.hpp"

namespace quod::numbrix {

numbered::Puzzle to_puzzle(const Instance& puzzle) {
  numbered::Puzzle converted{.rule = rule, .board = {puzzle.board.rows(), puzzle.board.columns()}};
  for_each_cell(puzzle.board, [&](Cell cell) {
    const Square& square = puzzle.board[cell];
    converted.board[cell] = {.missing = square.missing, .clue = square.number};
  });
  return converted;
}

Instance from_puzzle(const numbered::Puzzle& puzzle, Question question) {
  Instance converted{.board = {puzzle.board.rows(), puzzle.board.columns()}, .question = question};
  for_each_cell(puzzle.board, [&](Cell cell) {
    const numbered::Square& square = puzzle.board[cell];
    converted.board[cell] = {.number = square.clue, .missing = square.missing};
  });
  return converted;
}

Solution with_filled_board(const Instance& puzzle, numbered::Solution answer) {
  Solution solution{std::move(answer)};
  if (numbered::question_of(solution) == Question::solve && !solution.path.empty()) {
    solution.filled = numbered::steps_of(to_puzzle(puzzle).board, solution.path);
  }
  return solution;
}

}  // namespace quod::numbrix
