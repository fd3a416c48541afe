#include "families/paths/answers.hpp"
#include "problems/numbrix/tool/entry.hpp"
#include "problems/numbrix/rules.hpp"

namespace quod::numbrix {

Solution brute(const Instance& puzzle) {
  return with_filled_board(puzzle,
                           numbered::answer_by_brute_force(to_engine(puzzle), puzzle.question));
}

}  // namespace quod::numbrix
