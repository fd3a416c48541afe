#include <algorithm>
#include <cstddef>
#include <utility>

#include "core/solving/cells.hpp"
#include "problems/capture/rules.hpp"
#include "problems/capture/tool/position.hpp"
#include "problems/capture/weak_groups.hpp"

namespace quod::capture {
namespace {

constexpr int least_side = static_cast<int>(contest_sides(Edition::easy).least);

/// Keeps a window of the board, and opens a point in each group that this leaves without a liberty.
void crop(Position& position, Cell corner, int rows, int columns) {
  Grid<Point> window{rows, columns};
  for_each_cell(window, [&](Cell cell) {
    window[cell] = position.board[{corner.row + cell.row, corner.column + cell.column}];
  });
  for (const Cell stone : scan_groups(window, {}).without_liberty) {
    window[stone] = Point::empty;
  }
  position.board = std::move(window);
}

void trim_far_edges(Reducer<Position>& reducer) {
  reducer.approach(reducer.best().board.rows(), least_side, [](Position& position, auto rows) {
    crop(position, {0, 0}, static_cast<int>(rows), position.board.columns());
  });
  reducer.approach(reducer.best().board.columns(), least_side,
                   [](Position& position, auto columns) {
                     crop(position, {0, 0}, position.board.rows(), static_cast<int>(columns));
                   });
}

void try_least_windows(Reducer<Position>& reducer) {
  for (int row = 0; row + least_side <= reducer.best().board.rows(); ++row) {
    for (int column = 0; column + least_side <= reducer.best().board.columns(); ++column) {
      reducer.attempt(
          [&](Position& position) { crop(position, {row, column}, least_side, least_side); });
    }
  }
}

/// Makes the runs of `from` stones, in reading order, into `to`.
void replace_stones(Reducer<Position>& reducer, Point from, Point to) {
  reducer.edit_runs(
      [&](const Position& position) { return std::ranges::count(position.board.values(), from); },
      [&](Position& position, std::size_t first, std::size_t length) {
        std::size_t met = 0;
        for_each_cell(position.board, [&](Cell cell) {
          const bool matches = position.board[cell] == from;
          if (matches) {
            ++met;
          }
          if (matches && met > first && met <= first + length) {
            position.board[cell] = to;
          }
        });
      });
}

}  // namespace

void shrink(Reducer<Position>& reducer) {
  constexpr std::size_t few_points = 100;
  trim_far_edges(reducer);
  reducer.drop_rows_and_columns(&Instance::board);
  if (reducer.best().board.values().size() <= few_points) {
    try_least_windows(reducer);
  }
  replace_stones(reducer, Point::own, Point::empty);
  replace_stones(reducer, Point::opposing, Point::empty);
  // An own stone leaves the liberties of the other groups as they were.
  replace_stones(reducer, Point::opposing, Point::own);
}

}  // namespace quod::capture
