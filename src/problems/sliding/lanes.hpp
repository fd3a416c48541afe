// Pushing the king through a whole lane of width two with one flood.
#pragma once

#include <vector>

#include "problems/sliding/rules.hpp"
#include "problems/sliding/terrain.hpp"
#include "problems/sliding/walks.hpp"

namespace quod::sliding {

struct Advance {
  State end;
  Moves moves = 0;
};

/// Pushes the king toward the side, and on for as long as it stays in one lane without a branch
/// and short of the goal. The flood must have started from the state and covered that side.
[[nodiscard]] Advance advance(const Terrain& terrain, const Flood& flood, State from, Side toward,
                              Pacer& pacer);

/// The pushes of an advance, or the single push, that led to `end`.
[[nodiscard]] std::vector<Side> pushes_along_lane(const Terrain& terrain, State from, Side toward,
                                                  State end);

}  // namespace quod::sliding
