#include <vector>

#include "core/solving/cells.hpp"
#include "generated/blocks_tool.hpp"
#include "problems/blocks/rules.hpp"

namespace quod::blocks {
namespace {

/// The picture without `length` rows, or columns, from `first` on.
Grid<char> without_lines(const Grid<char>& picture, bool of_rows, int first, int length) {
  std::vector<char> kept;
  for_each_cell(picture, [&](Cell cell) {
    const int line = of_rows ? cell.row : cell.column;
    if (line < first || line >= first + length) {
      kept.push_back(picture[cell]);
    }
  });
  return {picture.rows() - (of_rows ? length : 0), picture.columns() - (of_rows ? 0 : length),
          kept};
}

void rub_out(Grid<char>& picture, char mark) {
  for_each_cell(picture, [&](Cell cell) {
    if (picture[cell] == mark) {
      picture[cell] = empty_mark;
    }
  });
}

}  // namespace

void shrink(Reducer<Instance>& reducer) {
  for (const bool of_rows : {true, false}) {
    reducer.edit_runs(
        [&](const Instance& puzzle) {
          return of_rows ? puzzle.start.rows() : puzzle.start.columns();
        },
        [&](Instance& puzzle, std::size_t first, std::size_t length) {
          for (Grid<char>* picture : {&puzzle.start, &puzzle.goal}) {
            *picture =
                without_lines(*picture, of_rows, static_cast<int>(first), static_cast<int>(length));
          }
        });
  }
  for (const auto& piece : sliding_pieces::pieces_in(pictures_of(reducer.best()).start)) {
    const auto drop_goal = [&](Instance& puzzle) { rub_out(puzzle.goal, piece.first.front()); };
    reducer.attempt(drop_goal);
    reducer.attempt([&](Instance& puzzle) {
      drop_goal(puzzle);
      rub_out(puzzle.start, piece.first.front());
    });
  }
  const Grid<char> start = reducer.best().start;
  for_each_cell(start, [&](Cell cell) {
    if (start[cell] == wall_mark) {
      reducer.attempt(
          [&](Instance& puzzle) { puzzle.start[cell] = puzzle.goal[cell] = empty_mark; });
    }
  });
}

}  // namespace quod::blocks
