// The best move with any number of stones. editorial.md describes the method.
#pragma once

#include <cstdint>
#include <vector>

#include "quod/capture.hpp"

namespace quod::capture {

struct Move {
  std::int64_t captured = 0;
  std::vector<Cell> stones{};
};

/// Of the best moves with at most so many stones, one with the fewest. The board must have passed
/// require_valid. Throws if a group has no liberty.
Move best_move(const Grid<Point>& board, int stones, const Budget& budget);

}  // namespace quod::capture
