#include <algorithm>

#include "core/solving/cells.hpp"
#include "problems/snake/obstructions.hpp"

namespace quod::snake {
namespace {

struct SearchFrame {
  Cell cell;
  int lowest = 0;  // The earliest arrival that the subtree touches.
  int gain = 0;
  std::uint8_t sides_tried = 0;
  bool has_end_below = false;  // A fixed end, or a block that needs one.
};

void merge_into_parent(const SearchFrame& child, SearchFrame& parent, int parent_arrival,
                       Cuts& cuts) {
  const bool closes_block = child.lowest >= parent_arrival;
  if (closes_block && !child.has_end_below && cuts.leaves.size() < 3) {
    cuts.leaves.push_back({parent.cell, child.cell});
  }
  if (closes_block && ++parent.gain > cuts.gain) {
    cuts.gain = parent.gain;
    cuts.best = parent.cell;
  }
  parent.lowest = std::min(parent.lowest, child.lowest);
  parent.has_end_below |= closes_block || child.has_end_below;
}

}  // namespace

Cuts find_cuts(const Grid<Square>& board, Cell start, std::span<const Cell> ends, Pacer& pacer) {
  Cuts cuts;
  Grid<int> arrival{board.rows(), board.columns()};
  int clock = 0;
  std::vector<SearchFrame> stack;
  const auto explore = [&](Cell root) {
    if (board[root] == Square::hole || arrival[root] != 0) {
      return;
    }
    cuts.roots.push_back(root);
    arrival[root] = ++clock;
    // A root has no piece above it, so its first block adds none.
    stack.assign(1, {.cell = root, .lowest = clock, .gain = -1});
    while (stack.size() > 1 || stack.back().sides_tried < 4) {
      pacer.tick();
      const SearchFrame current = stack.back();
      if (current.sides_tried == 4) {
        stack.pop_back();
        merge_into_parent(current, stack.back(), arrival[stack.back().cell], cuts);
        continue;
      }
      const Cell next = neighbours(current.cell)[stack.back().sides_tried++];
      if (!board.contains(next) || board[next] == Square::hole) {
        continue;
      }
      if (arrival[next] == 0) {
        arrival[next] = ++clock;
        stack.push_back(
            {.cell = next, .lowest = clock, .has_end_below = std::ranges::count(ends, next) > 0});
      } else {
        stack.back().lowest = std::min(current.lowest, arrival[next]);
      }
    }
  };
  explore(start);
  for_each_cell(board, explore);
  return cuts;
}

}  // namespace quod::snake
