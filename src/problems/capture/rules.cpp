#include "problems/capture/rules.hpp"

#include <algorithm>
#include <cstddef>

#include "core/solving/limits.hpp"
#include "core/solving/preconditions.hpp"

namespace quod::capture {

void require_valid(const Instance& position, const Budget& budget) {
  const Grid<Point>& board = position.board;
  require_accepted(rows_field(Edition::hard), board.rows());
  require_accepted(columns_field(Edition::hard), board.columns());
  require_accepted(stones_field, position.stones);
  const auto columns = static_cast<std::size_t>(board.columns());
  Pacer pacer{budget};
  for (int row = 0; row < board.rows(); ++row) {
    const auto points = board.values().subspan(row * columns, columns);
    std::uint8_t highest = 0;
    for (const Point point : points) {
      highest = std::max(highest, static_cast<std::uint8_t>(point));
    }
    require_accepted(point_field, highest);
    pacer.tick(columns);
  }
}

void require_two_empty_points(const Grid<Point>& board) {
  const auto points = board.values();
  const auto first = std::ranges::find(points, Point::empty);
  require(first != points.end() && std::find(first + 1, points.end(), Point::empty) != points.end(),
          "expected at least two empty points, found ", first == points.end() ? 0 : 1);
}

}  // namespace quod::capture
