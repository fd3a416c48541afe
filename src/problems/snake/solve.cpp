#include "problems/snake/rules.hpp"
#include "problems/snake/search.hpp"
#include "quod/snake.hpp"

namespace quod::snake {

Solution solve(const Instance& snake, const Budget& budget) {
  require_valid(snake);
  return {.path = search_path(snake.board, budget)};
}

}  // namespace quod::snake
