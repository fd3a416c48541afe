#include "problems/zip/rules.hpp"

#include "core/solving/cells.hpp"

namespace quod::zip {

numbered::Puzzle Own::to_puzzle(const Instance& puzzle) {
  numbered::Puzzle converted{.rule = rule, .board = {puzzle.board.rows(), puzzle.board.columns()}};
  for_each_cell(puzzle.board, [&](Cell cell) {
    const Square& square = puzzle.board[cell];
    converted.board[cell] = {.missing = square.missing,
                             .wall_right = square.wall_right,
                             .wall_below = square.wall_below,
                             .clue = square.number};
  });
  return converted;
}

Instance Own::from_puzzle(const numbered::Puzzle& puzzle, Question question) {
  Instance converted{.board = {puzzle.board.rows(), puzzle.board.columns()}, .question = question};
  for_each_cell(puzzle.board, [&](Cell cell) {
    const numbered::Square& square = puzzle.board[cell];
    converted.board[cell] = {.number = square.clue,
                             .missing = square.missing,
                             .wall_right = square.wall_right,
                             .wall_below = square.wall_below};
  });
  return converted;
}

}  // namespace quod::zip
