#include "families/paths/answers.hpp"
#include "problems/numbrix/rules.hpp"

namespace quod::numbrix {

Solution solve(const Instance& puzzle, const Budget& budget) {
  return with_filled_board(puzzle, numbered::answer(to_puzzle(puzzle), puzzle.question, budget));
}

Solution solve_with_witness(const Instance& puzzle, const Budget& budget) {
  return with_filled_board(
      puzzle, numbered::answer_with_witness(to_puzzle(puzzle), puzzle.question, budget));
}

}  // namespace quod::numbrix
