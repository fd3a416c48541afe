#include "problems/sliding/rules.hpp"

#include <cstddef>

#include "core/solving/cells.hpp"
#include "core/solving/preconditions.hpp"

namespace quod::sliding {
namespace {

[[noreturn]] void reject_square(Cell cell, std::string_view expected, std::string_view found) {
  throw InvalidLine{static_cast<std::size_t>(cell.row) + 1,
                    concat("expected ", expected, ", found ", found, " in row ", cell.row + 1,
                           ", column ", cell.column + 1)};
}

}  // namespace

Position require_valid(const Instance& puzzle) {
  const Grid<Square>& board = puzzle.board;
  require_accepted(height_field, board.rows());
  require_accepted(width_field, board.columns());
  Position start;
  std::size_t quarters = 0;
  std::size_t open_squares = 0;
  for_each_cell(board, [&](Cell cell) {
    if (board[cell] <= Square::obstacle) {
      return;
    }
    if (board[cell] == Square::king) {
      if (quarters++ == 0) {
        start.king = cell;
      } else if (!covers(start.king, cell)) {
        reject_square(cell, "one 2x2 king", "a stray `X`");
      }
    } else if (board[cell] != Square::open) {
      reject_square(cell, "a kind of square", "an unknown value");
    } else if (open_squares == start.open.size()) {
      reject_square(cell, "two open squares", "a third `.`");
    } else {
      start.open[open_squares++] = cell;
    }
  });
  require(quarters == 4, "expected a king of four `X`, found ", quarters);
  require(open_squares == 2, "expected two open squares `.`, found ", open_squares);
  return start;
}

}  // namespace quod::sliding
