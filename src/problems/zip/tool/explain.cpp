#include "families/paths/tool/pictures.hpp"
#include "generated/zip_tool.hpp"
#include "problems/zip/rules.hpp"

namespace quod::zip {

Explanation explain(const Instance& puzzle, const Solution& solution) {
  return numbered::explain_answer(to_engine(puzzle), solution);
}

}  // namespace quod::zip
