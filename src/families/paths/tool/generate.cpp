#include "families/paths/tool/generate.hpp"

#include "core/contract/reducer.hpp"
#include "core/solving/cells.hpp"

namespace quod::numbered {

namespace {

/// After a removal, closes gaps in the numbers and drops those that are too large.
Puzzle renumbered(Puzzle puzzle) {
  const auto cell_count = std::ssize(cells_of(puzzle.board));
  int rank = 0;
  for (const Cell cell : numbered_cells(puzzle.board)) {
    int& clue = puzzle.board[cell].clue;
    if (puzzle.rule == Rule::in_order) {
      clue = ++rank;
    } else if (clue > cell_count) {
      clue = 0;
    }
  }
  return puzzle;
}

}  // namespace

Puzzle make_puzzle(clue_paths::Design design, int side_at_max, Request& request) {
  const auto sides = request.by_size<Range>({2, 4}, {5, 6}, {side_at_max, side_at_max});
  design.rows = request.choose_main<int>(height_field, sides);
  design.columns = request.choose_main<int>(width_field, sides);
  return clue_paths::make_unique_puzzle(design, request.random);
}

void shrink_puzzle(const Puzzle& start, const std::function<bool(const Puzzle&)>& is_taken) {
  Reducer<Puzzle> reducer{start,
                          [&](const Puzzle& puzzle) { return is_taken(renumbered(puzzle)); }};
  reducer.drop_rows_and_columns(&Puzzle::board);
  reducer.attempt([](Puzzle& puzzle) {
    for_each_cell(puzzle.board, [&](Cell cell) {
      puzzle.board[cell].wall_right = puzzle.board[cell].wall_below = false;
    });
  });
  for (const Cell cell : cells_of(reducer.best().board)) {
    reducer.attempt([&](Puzzle& puzzle) { puzzle.board[cell].clue = 0; });
    reducer.attempt([&](Puzzle& puzzle) { puzzle.board[cell].wall_right = false; });
    reducer.attempt([&](Puzzle& puzzle) { puzzle.board[cell].wall_below = false; });
    reducer.attempt([&](Puzzle& puzzle) { puzzle.board[cell] = {.missing = true}; });
  }
}

}  // namespace quod::numbered
