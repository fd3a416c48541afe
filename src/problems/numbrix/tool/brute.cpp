#include "families/paths/answers.hpp"
#include "generated/numbrix_tool.hpp"
#include "problems/numbrix/rules.hpp"

namespace quod::numbrix {

/// Tries every walk. Exponential.
Solution brute(const Instance& puzzle) {
  return with_filled_board(puzzle,
                           numbered::answer_by_brute_force(to_engine(puzzle), puzzle.question));
}

}  // namespace quod::numbrix
