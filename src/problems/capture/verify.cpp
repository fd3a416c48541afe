#include <algorithm>
#include <cstdint>
#include <queue>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/solving/cells.hpp"
#include "core/solving/checking.hpp"
#include "core/solving/limits.hpp"
#include "problems/capture/rules.hpp"
#include "problems/capture/verify_best.hpp"
#include "quod/capture.hpp"

namespace quod::capture {
namespace {

struct MeasuredGroup {
  std::int64_t size = 0;
  bool has_liberty = false;
  bool touches_new_stone = false;
};

bool shows(const Grid<Point>& board, Cell cell, Point point) {
  return board.contains(cell) && board[cell] == point;
}

std::string claimed_place(Cell cell) {
  return concat("row ", std::int64_t{cell.row} + 1, ", column ", std::int64_t{cell.column} + 1);
}

/// Measures an opposing group and turns it `own`, so that it counts once and frees no point.
/// The points played are sorted.
MeasuredGroup measure_group(Grid<Point>& board, Cell start, std::span<const Cell> played,
                            Pacer& pacer) {
  MeasuredGroup group;
  std::queue<Cell> waiting;
  board[start] = Point::own;
  for (waiting.push(start); !waiting.empty(); waiting.pop()) {
    ++group.size;
    for (const Cell next : neighbours(waiting.front())) {
      group.has_liberty |= shows(board, next, Point::empty);
      group.touches_new_stone |= std::ranges::binary_search(played, next);
      if (shows(board, next, Point::opposing)) {
        board[next] = Point::own;
        waiting.push(next);
      }
    }
    pacer.tick();
  }
  return group;
}

}  // namespace

Verdict verify(const Instance& position, const Solution& claim, const Budget& budget) {
  require_valid(position, budget);
  return verdict_of([&] {
    demand(claim.captured >= 0, "the number of stones taken is negative");
    if (!claim.witness) {
      return Proof::none;
    }
    std::vector<Cell> played = claim.witness->stones;
    std::ranges::sort(played);
    demand(std::cmp_less_equal(played.size(), position.stones), "the witness plays ",
           counted(played.size(), "stone"), ", but only ", position.stones,
           position.stones == 1 ? " is" : " are", " allowed");
    require_memory(budget, position.board.values().size());
    Grid<Point> board = position.board;
    for (const Cell point : played) {
      demand(shows(board, point, Point::empty), claimed_place(point), " is not an empty point");
      board[point] = Point::own;
    }
    Pacer pacer{budget};
    std::int64_t total = 0;
    for (const auto& [stone, size] : claim.witness->groups) {
      const std::string place = claimed_place(stone);
      demand(shows(board, stone, Point::opposing), place,
             " holds no opposing stone of a further group");
      const MeasuredGroup group = measure_group(board, stone, played, pacer);
      demand(!group.has_liberty, "the group at ", place, " still has a liberty");
      demand(group.touches_new_stone, "the group at ", place, " touches no stone played");
      demand(group.size == size, "the group at ", place, " has ", counted(group.size, "stone"),
             ", not ", size);
      total += size;
    }
    for (const Cell point : played) {
      for (const Cell next : neighbours(point)) {
        demand(!shows(board, next, Point::opposing) ||
                   measure_group(board, next, played, pacer).has_liberty,
               "the group at ", claimed_place(next), " is taken too, but not listed");
      }
    }
    demand(total == claim.captured, "the stones take ", total, ", not ", claim.captured);
    return complete_by(Proof::feasible, budget, [&](ProofEffort& effort) {
      return demand_no_better(position, total, budget, effort);
    });
  });
}

}  // namespace quod::capture
