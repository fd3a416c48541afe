// The search of block_search.hpp for the special case of cars that keep to their lanes.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "search/block_search/block_search.hpp"

/// Each call does the same as the one in block_search.hpp, on one thread. The puzzle must have
/// sides of at most 8 and at most 21 pieces, each a straight bar that is free only along its
/// length. Exactly one piece has a goal, in its own lane. A slide of any distance is one move.
namespace quod::block_search::lanes {

[[nodiscard]] std::optional<std::vector<Move>> shortest_solution(const Puzzle& puzzle,
                                                                 const Budget& budget);

[[nodiscard]] std::uint64_t count_positions(const Puzzle& puzzle, const Budget& budget);

[[nodiscard]] std::optional<Farthest> farthest_position(const Puzzle& puzzle,
                                                        std::uint64_t most_positions);

}  // namespace quod::block_search::lanes
