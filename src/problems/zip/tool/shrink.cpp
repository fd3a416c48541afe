#include "families/paths/tool/making.hpp"
#include "generated/zip_tool.hpp"
#include "problems/zip/rules.hpp"

namespace quod::zip {

void shrink(Reducer<Instance>& reducer) {
  numbered::shrink_puzzle(to_engine(reducer.best()), [&](const numbered::Puzzle& simpler) {
    return reducer.attempt(
        [&](Instance& puzzle) { puzzle = from_engine(simpler, puzzle.question); });
  });
}

}  // namespace quod::zip
