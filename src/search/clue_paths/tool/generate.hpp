#pragma once

#include "core/solving/random.hpp"
#include "search/clue_paths/clue_paths.hpp"

namespace quod::clue_paths {

struct Design {
  Rule rule = Rule::in_order;
  int rows = 0;
  int columns = 0;
  bool with_walls = false;  // Only for Rule::in_order.
  bool with_holes = false;
  bool with_diagonals = false;  // Only for Rule::by_step.
};

/// A puzzle of at least two squares with exactly one solution and few clues. The result depends
/// only on the design and the draws, not on the machine or on the SAT library's version.
[[nodiscard]] Puzzle make_unique_puzzle(const Design& design, Random& random);

}  // namespace quod::clue_paths
