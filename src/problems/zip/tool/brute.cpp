#include "families/paths/answers.hpp"
#include "problems/zip/tool/entry.hpp"
#include "problems/zip/rules.hpp"

namespace quod::zip {

Solution brute(const Instance& puzzle) {
  return numbered::answer_by_brute_force(to_engine(puzzle), puzzle.question);
}

}  // namespace quod::zip
