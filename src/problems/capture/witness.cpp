#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "core/solving/cells.hpp"
#include "core/solving/limits.hpp"
#include "problems/capture/captured_groups.hpp"
#include "problems/capture/many_stones.hpp"
#include "problems/capture/rules.hpp"
#include "problems/capture/two_stones.hpp"
#include "problems/capture/weak_groups.hpp"
#include "quod/capture.hpp"

namespace quod::capture {
namespace {

std::pair<Spot, Spot> liberties_of(const WeakGroup& group) {
  return {group.first, group.last};
}

/// The stones whose liberties are exactly these. The groups are sorted by their liberties.
std::int64_t stones_at(std::span<const WeakGroup> groups, Spot first, Spot last) {
  std::int64_t stones = 0;
  for (const WeakGroup& group :
       std::ranges::equal_range(groups, std::pair{first, last}, {}, liberties_of)) {
    stones += group.stones;
  }
  return stones;
}

/// At most two liberties that take `most` stones, which must be the best there is.
std::vector<Spot> liberties_taking(std::span<const WeakGroup> groups, std::int64_t most,
                                   Pacer& pacer) {
  std::vector<Spot> apart;
  const auto alone = [&](Spot spot) { return stones_at(groups, spot, spot); };
  for (const WeakGroup& group : groups) {
    if (group.first != group.last) {
      if (stones_at(groups, group.first, group.last) + alone(group.first) + alone(group.last) ==
          most) {
        return {group.first, group.last};
      }
    } else if (std::ranges::count(apart, group.first) == 0) {
      apart.push_back(group.first);
      std::ranges::sort(apart, std::ranges::greater{}, alone);
      apart.resize(std::min<std::size_t>(apart.size(), 2));
    }
    pacer.tick(100);
  }
  return apart;
}

Move best_pair(const Grid<Point>& board, const Budget& budget) {
  const std::int64_t captured = best_with_two_stones(board, budget);
  std::vector<WeakGroup> groups = scan_groups(board, budget).weak_groups;
  Pacer pacer{budget};
  std::ranges::sort(groups, [&](const WeakGroup& left, const WeakGroup& right) {
    pacer.tick();
    return liberties_of(left) < liberties_of(right);
  });
  const auto stride = static_cast<Spot>(board.columns()) + 2;
  std::vector<Cell> stones;
  stones.reserve(2);
  for (const Spot spot : liberties_taking(groups, captured, pacer)) {
    stones.push_back({static_cast<int>(spot / stride) - 1, static_cast<int>(spot % stride) - 1});
  }
  // A stone that captures nothing must still be played.
  for_each_cell(board, [&](Cell cell) {
    if (stones.size() < 2 && board[cell] == Point::empty && std::ranges::count(stones, cell) == 0) {
      stones.push_back(cell);
    }
  });
  return {.captured = captured, .stones = std::move(stones)};
}

}  // namespace

Solution solve_with_witness(const Instance& position, const Budget& budget) {
  require_valid(position, budget);
  const Grid<Point>& board = position.board;
  const Move move = position.stones == contest_stones ? best_pair(board, budget)
                                                      : best_move(board, position.stones, budget);
  return {.captured = move.captured,
          .witness = Witness{.stones = move.stones,
                             .groups = groups_captured_by(board, move.stones, budget).groups}};
}

}  // namespace quod::capture
