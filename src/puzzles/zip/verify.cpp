#include "families/paths/checker.hpp"
#include "puzzles/zip/rules.hpp"

namespace quod::zip {

Verdict verify(const Instance& puzzle, const Solution& claim, const Budget& budget) {
  return numbered::check_claim(Own::to_puzzle(puzzle), puzzle.question, claim, budget);
}

}  // namespace quod::zip
