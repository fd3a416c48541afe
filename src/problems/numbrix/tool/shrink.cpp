#include "families/paths/tool/making.hpp"
#include "generated/numbrix_tool.hpp"
#include "problems/numbrix/rules.hpp"

namespace quod::numbrix {

void shrink(Reducer<Instance>& reducer) {
  numbered::shrink_puzzle(to_engine(reducer.best()), [&](const numbered::Puzzle& simpler) {
    return reducer.attempt(
        [&](Instance& puzzle) { puzzle = from_engine(simpler, puzzle.question); });
  });
}

}  // namespace quod::numbrix
