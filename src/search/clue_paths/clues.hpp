// Paths that fill a board and obey numbered clues: the rules of Zip and Numbrix.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "core/solving/random.hpp"
#include "quod/budget.hpp"
#include "search/hamilton/task.hpp"

namespace quod::clues {

enum class Rule : std::uint8_t {
  in_order,  // Zip: the clues are 1 to K, K >= 2. The path starts on 1, ends on K, and meets them
             // in order.
  by_step,   // Numbrix: the clue k is the path's k-th cell. There may be no clue at all.
};

struct Square {
  bool missing = false;
  bool wall_right = false;
  bool wall_below = false;
  int clue = 0;  // 0 for none.
};

/// It has a square that is not missing, and no clue is repeated or above the number of those.
struct Puzzle {
  Rule rule = Rule::in_order;
  Grid<Square> board;
};

/// All the solutions, or `most` (1 or 2) if there are more. A path and its reverse are different
/// solutions. Throws OutOfBudget.
[[nodiscard]] std::vector<hamilton::Path> some_solutions(const Puzzle& puzzle, std::size_t most,
                                                         const Budget& budget);

/// In decimal. Throws OutOfBudget.
[[nodiscard]] std::string count_solutions(const Puzzle& puzzle, const Budget& budget);

struct Design {
  Rule rule = Rule::in_order;
  int rows = 0;
  int columns = 0;
  bool with_walls = false;  // Only for Rule::in_order.
  bool with_holes = false;
};

/// A puzzle of at least two squares with exactly one solution and few clues. The result depends
/// only on the design and the draws, not on the machine or on the SAT library's version.
[[nodiscard]] Puzzle make_unique(const Design& design, Random& random);

}  // namespace quod::clues
