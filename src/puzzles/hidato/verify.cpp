#include "families/paths/checker.hpp"
#include "puzzles/hidato/rules.hpp"

namespace quod::hidato {

Verdict verify(const Instance& puzzle, const Solution& claim, const Budget& budget) {
  return Own::with_board_checked(
      numbered::check_claim(Own::to_puzzle(puzzle), puzzle.question, claim, budget), puzzle, claim);
}

}  // namespace quod::hidato
