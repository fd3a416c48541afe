#include <vector>

#include "core/solving/cells.hpp"
#include "generated/snake_tool.hpp"

namespace quod::snake {

void shrink(Reducer<Instance>& reducer) {
  reducer.drop_rows_and_columns(&Instance::board);
  if (reducer.best().board.rows() > reducer.best().board.columns()) {
    // Fewer rows mean fewer line breaks.
    reducer.attempt([](Instance& snake) { snake.board = transposed(snake.board); });
  }
  // Pairs as well as single cells, as a bend in the path can only be removed whole.
  const std::vector<Cell> body = cells_holding(reducer.best().board, Square::body);
  for (const Cell cell : body) {
    for (const Cell partner :
         {cell, Cell{cell.row, cell.column + 1}, Cell{cell.row + 1, cell.column}}) {
      if (reducer.best().board.contains(partner)) {
        reducer.attempt(
            [&](Instance& snake) { snake.board[cell] = snake.board[partner] = Square::hole; });
      }
    }
  }
}

}  // namespace quod::snake
