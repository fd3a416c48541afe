// The groups that can be taken, sorted into sets that have nothing to do with each other.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "quod/capture.hpp"

namespace quod::capture {

/// An index into a tangle's points.
using Liberty = std::uint32_t;

/// An opposing group that has no more liberties than there are stones to play.
struct Target {
  std::int64_t stones = 0;
  std::vector<Liberty> liberties{};
};

/// Targets that are connected through shared liberties.
struct Tangle {
  std::vector<Cell> points{};
  std::vector<Target> targets{};

  [[nodiscard]] std::size_t bytes() const;
};

/// O(points). Every group must have a liberty.
std::vector<Tangle> tangles_of(const Grid<Point>& board, std::size_t stones, const Budget& budget);

}  // namespace quod::capture
