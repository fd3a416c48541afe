#include "families/paths/answers.hpp"
#include "families/paths/hints.hpp"
#include "puzzles/hidato/rules.hpp"

namespace quod::hidato {

Solution solve(const Instance& puzzle, const Budget& budget) {
  return Own::solution_from(puzzle,
                            numbered::answer(Own::to_puzzle(puzzle), puzzle.question, budget));
}

Hint hint(const Instance& puzzle, const Grid<int>& entries, const Budget& budget) {
  return numbered::hint_for_entries(Own::to_puzzle(puzzle), entries, budget);
}

}  // namespace quod::hidato
