#include "problems/capture/prey.hpp"

#include <algorithm>
#include <iterator>

#include "core/solving/cells.hpp"

namespace quod::capture {

Prey prey_of(const Grid<Point>& board, std::span<const Cell> played, const Budget& budget) {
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
  Prey prey;
  const auto flood = [&](Cell start) {
    const std::size_t first = prey.stones.size();
    bool breathes = false;
    unseen[start] = Point::own;
    prey.stones.push_back(start);
    for (std::size_t index = first; index < prey.stones.size(); ++index) {
      for (const Cell next : neighbours(prey.stones[index])) {
        breathes = breathes || holds(next, Point::empty);
        if (holds(next, Point::opposing)) {
          unseen[next] = Point::own;
          prey.stones.push_back(next);
        }
      }
      require_memory(budget, board.values().size() + (prey.stones.capacity() * sizeof(Cell)));
      pacer.tick();
    }
    if (breathes) {
      prey.stones.resize(first);
    } else {
      prey.groups.push_back(
          {.stone = start, .size = static_cast<std::int64_t>(prey.stones.size() - first)});
    }
  };
  for (const Cell point : played) {
    for (const Cell next : neighbours(point)) {
      if (holds(next, Point::opposing)) {
        flood(next);
      }
    }
  }
  return prey;
}

}  // namespace quod::capture
