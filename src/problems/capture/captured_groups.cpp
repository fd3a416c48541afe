#include "problems/capture/captured_groups.hpp"

#include <iterator>

#include "core/solving/cells.hpp"

namespace quod::capture {

CapturedGroups groups_captured_by(const Grid<Point>& board, std::span<const Cell> played,
                                  const Budget& budget) {
  require_memory(budget, board.values().size());
  Pacer pacer{budget};
  // A stone that has been seen turns `own`, which gives no group a liberty.
  Grid<Point> unseen = board;
  for (const Cell point : played) {
    unseen[point] = Point::own;
  }
  const auto holds = [&](Cell cell, Point point) {
    return unseen.contains(cell) && unseen[cell] == point;
  };
  CapturedGroups captured;
  const auto flood = [&](Cell start) {
    const std::size_t first = captured.stones.size();
    bool has_liberty = false;
    unseen[start] = Point::own;
    captured.stones.push_back(start);
    for (std::size_t index = first; index < captured.stones.size(); ++index) {
      for (const Cell next : neighbours(captured.stones[index])) {
        has_liberty = has_liberty || holds(next, Point::empty);
        if (holds(next, Point::opposing)) {
          unseen[next] = Point::own;
          captured.stones.push_back(next);
        }
      }
      require_memory(budget, board.values().size() + (captured.stones.capacity() * sizeof(Cell)));
      pacer.tick();
    }
    if (has_liberty) {
      captured.stones.resize(first);
    } else {
      captured.groups.push_back(
          {.stone = start, .size = static_cast<std::int64_t>(captured.stones.size() - first)});
    }
  };
  for (const Cell point : played) {
    for (const Cell next : neighbours(point)) {
      if (holds(next, Point::opposing)) {
        flood(next);
      }
    }
  }
  return captured;
}

}  // namespace quod::capture
