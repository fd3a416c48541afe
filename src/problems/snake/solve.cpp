#include "problems/snake/rules.hpp"
#include "problems/snake/search.hpp"
#include "quod/snake.hpp"

namespace quod::snake {

Solution solve(const Instance& snake, const Budget& budget) {
  require_valid(snake);
  Solution solution{.path = search_path(snake.board, budget)};
  if (!solution.path.empty()) {
    solution.length = solution.path.size();
  }
  return solution;
}

}  // namespace quod::snake
