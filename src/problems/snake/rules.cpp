#include "problems/snake/rules.hpp"

#include <algorithm>

#include "core/faults.hpp"

namespace quod::snake {

std::size_t body_length(const Grid<Square>& board) {
  return std::ranges::count(board.values(), Square::body);
}

void require_valid(const Instance& snake) {
  require_accepted(height_field, snake.board.rows());
  require_accepted(width_field, snake.board.columns());
  require(std::ranges::max(snake.board.values()) <= Square::body,
          "expected every square to be a hole or a part of the body");
  require(body_length(snake.board) > 0, "expected a board with at least one `#`, found none");
}

}  // namespace quod::snake
