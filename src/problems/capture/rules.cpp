#include "problems/capture/rules.hpp"

#include <algorithm>
#include <cstddef>

#include "core/faults.hpp"
#include "core/limits.hpp"

namespace quod::capture {

void require_valid(const Instance& position, const Budget& budget) {
  const Grid<Point>& board = position.board;
  require_accepted(rows_field(Edition::hard), board.rows());
  require_accepted(columns_field(Edition::hard), board.columns());
  require_accepted(stones_field, position.stones);
  const auto columns = static_cast<std::size_t>(board.columns());
  Pacer pacer{budget};
  std::ptrdiff_t empty_points = 0;
  for (int row = 0; row < board.rows(); ++row) {
    const auto points = board.values().subspan(row * columns, columns);
    std::uint8_t highest = 0;
    for (const Point point : points) {
      highest = std::max(highest, static_cast<std::uint8_t>(point));
    }
    require_accepted(point_field, highest);
    if (empty_points < 2) {
      empty_points += std::ranges::count(points, Point::empty);
    }
    pacer.tick(columns);
  }
  const bool is_contest_question = position.stones == contest_stones && !position.colour;
  require(empty_points >= 2 || !is_contest_question, "expected at least two empty points, found ",
          empty_points);
}

}  // namespace quod::capture
