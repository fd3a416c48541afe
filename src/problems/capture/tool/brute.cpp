#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "core/solving/cells.hpp"
#include "problems/capture/tool/position.hpp"

namespace quod::capture {
namespace {

/// Lets the empty points spread through the opposing stones, and counts the stones that are left.
std::int64_t stones_without_liberty(Grid<Point> board, std::vector<Cell> reached) {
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

/// Plays every set of K empty points. O(points^(K+1)).
Solution brute(const Instance& position) {
  std::vector<Cell> empty;
  for_each_cell(position.board, [&](Cell cell) {
    if (position.board[cell] == Point::empty) {
      empty.push_back(cell);
    }
  });
  Solution best;
  std::vector<std::uint8_t> is_played(empty.size());
  std::fill_n(is_played.begin(), std::min<std::size_t>(position.stones, empty.size()), 1);
  do {
    Grid<Point> played = position.board;
    for (std::size_t index = 0; index < empty.size(); ++index) {
      played[empty[index]] = is_played[index] != 0 ? Point::own : Point::empty;
    }
    best.captured = std::max(best.captured, stones_without_liberty(std::move(played), empty));
  } while (std::ranges::prev_permutation(is_played).found);
  return best;
}

}  // namespace quod::capture
