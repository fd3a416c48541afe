#include "families/paths/answers.hpp"
#include "problems/zip/rules.hpp"

namespace quod::zip {

Solution solve(const Instance& puzzle, const Budget& budget) {
  return numbered::answer(to_puzzle(puzzle), puzzle.question, budget);
}

Solution solve_with_witness(const Instance& puzzle, const Budget& budget) {
  return numbered::answer_with_witness(to_puzzle(puzzle), puzzle.question, budget);
}

}  // namespace quod::zip
