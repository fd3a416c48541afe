#pragma once

#include "families/paths/rules.hpp"

namespace quod::numbered {

/// Throws Refutation unless the witness shows that the puzzle has no solution.
void demand_obstruction(const Puzzle& puzzle, const Witness& witness);

}  // namespace quod::numbered
