// The best move with two stones, which is what the contest asks for.
#pragma once

#include <cstdint>

#include "quod/capture.hpp"

namespace quod::capture {

/// O(points). The board must have passed require_valid. Throws if a group has no liberty.
std::int64_t best_with_two_stones(const Grid<Point>& board, const Budget& budget);

}  // namespace quod::capture
