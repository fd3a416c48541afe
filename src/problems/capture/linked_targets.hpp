// The groups that can be taken, in sets that share no liberty.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "quod/capture.hpp"

namespace quod::capture {

/// An index into LinkedTargets::points.
using Liberty = std::uint32_t;

/// An opposing group that has no more liberties than there are stones to play.
struct Target {
  std::int64_t stones = 0;
  std::vector<Liberty> liberties{};
};

/// Targets that are connected through shared liberties.
struct LinkedTargets {
  std::vector<Cell> points{};
  std::vector<Target> targets{};

  [[nodiscard]] std::size_t bytes() const;
};

/// O(points). Every group must have a liberty.
std::vector<LinkedTargets> link_targets(const Grid<Point>& board, std::size_t stones,
                                        const Budget& budget);

}  // namespace quod::capture
