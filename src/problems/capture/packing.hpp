// The best moves within one tangle, each made of clusters that share no point.
#pragma once

#include <cstddef>
#include <vector>

#include "problems/capture/many_stones.hpp"
#include "problems/capture/tangles.hpp"

namespace quod::capture {

/// For each number of stones up to `stones` that takes more than fewer do, a best move.
std::vector<Move> best_moves_in(const Tangle& tangle, std::size_t stones, const Budget& budget);

}  // namespace quod::capture
