#include <optional>
#include <utility>

#include "problems/snake/obstructions.hpp"
#include "problems/snake/rules.hpp"
#include "quod/snake.hpp"

namespace quod::snake {

Solution solve_with_witness(const Instance& snake, const Budget& budget) {
  require_valid(snake);
  if (std::optional<Witness> witness = plain_obstruction(snake.board, budget)) {
    return {.witness = std::move(witness)};
  }
  Solution solution = solve(snake, budget);
  if (!solution.length) {
    solution.witness = wide_cut(snake.board, budget);
  }
  return solution;
}

}  // namespace quod::snake
