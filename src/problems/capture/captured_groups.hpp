#pragma once

#include <span>
#include <vector>

#include "core/solving/limits.hpp"
#include "quod/capture.hpp"

namespace quod::capture {

struct CapturedGroups {
  std::vector<TakenGroup> groups{};
  /// Every stone of those groups.
  std::vector<Cell> stones{};
};

/// What stones on these empty points take.
CapturedGroups groups_captured_by(const Grid<Point>& board, std::span<const Cell> played,
                                  const Budget& budget = {});

}  // namespace quod::capture
