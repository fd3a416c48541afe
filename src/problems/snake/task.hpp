#pragma once

#include "core/solving/cells.hpp"
#include "quod/snake.hpp"
#include "search/hamilton/hamilton.hpp"

namespace quod::snake {

/// The instance as hamilton and path_count take it.
inline hamilton::Task task_of(const Instance& snake) {
  hamilton::Task task{.open = {snake.board.rows(), snake.board.columns()},
                      .from = snake.from,
                      .to = snake.to,
                      .cycle = snake.cycle};
  for_each_cell(snake.board,
                [&](Cell cell) { task.open[cell] = snake.board[cell] == Square::body ? 1 : 0; });
  return task;
}

}  // namespace quod::snake
