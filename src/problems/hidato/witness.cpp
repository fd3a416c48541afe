#include "families/paths/answers.hpp"
#include "families/paths/refute.hpp"
#include "problems/hidato/rules.hpp"

namespace quod::hidato {

Solution solve_with_witness(const Instance& puzzle, const Budget& budget) {
  const numbered::Puzzle rules = Own::to_puzzle(puzzle);
  return Own::filled(
      puzzle, numbered::with_refutation(
                  rules, numbered::answer_with_witness(rules, puzzle.question, budget), budget));
}

}  // namespace quod::hidato
