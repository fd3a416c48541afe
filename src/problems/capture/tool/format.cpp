#include "problems/capture/tool/format.hpp"

#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "core/solving/cells.hpp"
#include "core/text/text.hpp"
#include "problems/capture/rules.hpp"

namespace quod::capture {
namespace {

Instance read_edition(Scanner& in, Edition edition) {
  const int rows = in.integer<int>(rows_field(edition));
  const int columns = in.integer<int>(columns_field(edition));
  in.end_line();
  const auto row_length = static_cast<std::size_t>(columns);
  std::vector<Point> points;
  points.reserve(in.room_for(rows * row_length));
  for (int row = 0; row < rows; ++row) {
    points.resize(points.size() + row_length);
    in.integers(std::span{points}.last(row_length), point_field);
    in.end_line();
  }
  return {.board = {rows, columns, std::move(points)}};
}

}  // namespace

Instance Format::read(Scanner& in) {
  return read_edition(in, Edition::easy);
}

Instance HardFormat::read(Scanner& in) {
  return read_edition(in, Edition::hard);
}

void Format::write(const Instance& position, std::string& out) {
  const Grid<Point>& board = position.board;
  append(out, board.rows(), ' ', board.columns(), '\n');
  for_each_cell(board, [&](Cell cell) {
    append(out, static_cast<char>('0' + static_cast<int>(board[cell])),
           cell.column + 1 < board.columns() ? ' ' : '\n');
  });
}

void Format::write_answer(const Solution& solution, std::string& out) {
  append(out, solution.captured, '\n');
}

void Format::check_guarantees(const Instance& position) {
  require_two_empty_points(position.board);
  // The other guarantees are the solver's preconditions.
  (void)solve(position);
}

}  // namespace quod::capture
