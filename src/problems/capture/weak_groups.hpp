// Finds the groups that have few liberties.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "quod/capture.hpp"

namespace quod::capture {

/// A point's number, in reading order, on the board with a frame of one point around it.
using Spot = std::uint32_t;

/// An opposing group with one liberty, which is then both `first` and `last`, or with two.
struct WeakGroup {
  std::uint32_t stones = 0;
  Spot first = 0;
  Spot last = 0;  // Never less than `first`.
};

struct GroupScan {
  std::size_t spots = 0;
  std::vector<WeakGroup> weak_groups;
  /// The first stone of each group, of either colour, that has no liberty.
  std::vector<Cell> without_liberty;
};

/// O(points). The board's sides and points must be in range.
GroupScan scan_groups(const Grid<Point>& board, const Budget& budget);

/// Throws InvalidLine if a group has no liberty.
void require_liberties(const GroupScan& scan);

}  // namespace quod::capture
