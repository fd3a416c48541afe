#include "families/paths/answers.hpp"
#include "families/paths/refute.hpp"
#include "puzzles/hidato/rules.hpp"

namespace quod::hidato {

Solution solve_with_witness(const Instance& puzzle, const Budget& budget) {
  const numbered::Puzzle rules = Own::to_puzzle(puzzle);
  return Own::solution_from(
      puzzle, numbered::with_refutation(
                  rules, numbered::answer_with_witness(rules, puzzle.question, budget), budget));
}

}  // namespace quod::hidato
