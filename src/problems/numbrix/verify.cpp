#include "families/paths/checker.hpp"
#include "problems/numbrix/rules.hpp"

namespace quod::numbrix {

Verdict verify(const Instance& puzzle, const Solution& claim, const Budget& budget) {
  Verdict verdict = numbered::check_claim(to_puzzle(puzzle), puzzle.question, claim, budget);
  if (verdict.accepted && !claim.path.empty() &&
      claim.filled != with_filled_board(puzzle, claim).filled) {
    return {.reason = "the filled board does not number the cells as the path does"};
  }
  return verdict;
}

}  // namespace quod::numbrix
