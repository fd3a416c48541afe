#include "problems/capture/many_stones.hpp"
#include "problems/capture/rules.hpp"
#include "problems/capture/two_stones.hpp"
#include "quod/capture.hpp"

namespace quod::capture {

Solution solve(const Instance& position, const Budget& budget) {
  require_valid(position, budget);
  if (position.stones == contest_stones) {
    return {.captured = best_with_two_stones(position.board, budget)};
  }
  return {.captured = best_move(position.board, position.stones, budget).captured};
}

}  // namespace quod::capture
