#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/cells.hpp"
#include "problems/capture/entry.hpp"

namespace quod::capture {
namespace {

/// Lets the empty points spread through the opposing stones, and counts the stones that are left.
std::int64_t stones_without_air(Grid<Point> board, std::vector<Cell> reached) {
  std::erase_if(reached, [&](Cell cell) { return board[cell] != Point::empty; });
  while (!reached.empty()) {
    const Cell cell = reached.back();
    reached.pop_back();
    for (const Cell next : neighbours(cell)) {
      if (board.contains(next) && board[next] == Point::opposing) {
        board[next] = Point::empty;
        reached.push_back(next);
      }
    }
  }
  return std::ranges::count(board.values(), Point::opposing);
}

}  // namespace

Solution brute(const Instance& position) {
  std::vector<Cell> empty;
  for_each_cell(position.board, [&](Cell cell) {
    if (position.board[cell] == Point::empty) {
      empty.push_back(cell);
    }
  });
  Solution best;
  for (std::size_t first = 0; first < empty.size(); ++first) {
    for (std::size_t second = 0; second < first; ++second) {
      Grid<Point> played = position.board;
      played[empty[first]] = Point::own;
      played[empty[second]] = Point::own;
      best.captured = std::max(best.captured, stones_without_air(played, empty));
    }
  }
  return best;
}

}  // namespace quod::capture
