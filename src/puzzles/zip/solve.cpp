#include "families/paths/answers.hpp"
#include "families/paths/hints.hpp"
#include "puzzles/zip/rules.hpp"

namespace quod::zip {

Solution solve(const Instance& puzzle, const Budget& budget) {
  return numbered::answer(Own::to_puzzle(puzzle), puzzle.question, budget);
}

Hint hint(const Instance& puzzle, const std::vector<Cell>& drawn, const Budget& budget) {
  return numbered::hint_for_drawn_path(Own::to_puzzle(puzzle), drawn, budget);
}

}  // namespace quod::zip
