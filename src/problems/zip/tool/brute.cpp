#include "families/paths/answers.hpp"
#include "generated/zip_tool.hpp"
#include "problems/zip/rules.hpp"

namespace quod::zip {

/// Tries every walk. Exponential.
Solution brute(const Instance& puzzle) {
  return numbered::answer_by_brute_force(to_engine(puzzle), puzzle.question);
}

}  // namespace quod::zip
