#include "families/paths/tool/pictures.hpp"
#include "generated/numbrix_tool.hpp"
#include "problems/numbrix/rules.hpp"

namespace quod::numbrix {

Explanation explain(const Instance& puzzle, const Solution& solution) {
  return numbered::explain_answer(to_engine(puzzle), solution);
}

}  // namespace quod::numbrix
