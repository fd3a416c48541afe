#include "families/paths/answers.hpp"
#include "families/paths/refute.hpp"
#include "puzzles/zip/rules.hpp"

namespace quod::zip {

Solution solve_with_witness(const Instance& puzzle, const Budget& budget) {
  const numbered::Puzzle rules = Own::to_puzzle(puzzle);
  return numbered::with_refutation(
      rules, numbered::answer_with_witness(rules, puzzle.question, budget), budget);
}

}  // namespace quod::zip
