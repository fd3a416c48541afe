#include <string>
#include <vector>

#include "core/solving/cells.hpp"
#include "generated/blocks_tool.hpp"
#include "puzzles/blocks/rules.hpp"

namespace quod::blocks {
namespace {

using sliding_pieces::empty_name;

/// The picture without `length` rows, or columns, from `first` on.
Picture without_lines(const Picture& picture, bool of_rows, int first, int length) {
  std::vector<std::string> kept;
  for_each_cell(picture, [&](Cell cell) {
    const int line = of_rows ? cell.row : cell.column;
    if (line < first || line >= first + length) {
      kept.push_back(picture[cell]);
    }
  });
  return {picture.rows() - (of_rows ? length : 0), picture.columns() - (of_rows ? 0 : length),
          kept};
}

void rub_out(Picture& picture, const std::string& name) {
  for_each_cell(picture, [&](Cell cell) {
    if (picture[cell] == name) {
      picture[cell] = empty_name;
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
          for (Picture* picture : {&puzzle.start, &puzzle.goal}) {
            *picture =
                without_lines(*picture, of_rows, static_cast<int>(first), static_cast<int>(length));
          }
        });
  }
  for (const auto& piece : sliding_pieces::pieces_in(reducer.best().start)) {
    const auto drop_goal = [&](Instance& puzzle) { rub_out(puzzle.goal, piece.first); };
    reducer.attempt(drop_goal);
    reducer.attempt([&](Instance& puzzle) {
      drop_goal(puzzle);
      rub_out(puzzle.start, piece.first);
    });
  }
  const Picture start = reducer.best().start;
  for_each_cell(start, [&](Cell cell) {
    if (start[cell] == sliding_pieces::wall_name) {
      reducer.attempt(
          [&](Instance& puzzle) { puzzle.start[cell] = puzzle.goal[cell] = empty_name; });
    }
  });
}

}  // namespace quod::blocks
