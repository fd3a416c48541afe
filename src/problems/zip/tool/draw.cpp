#include "families/paths/tool/pictures.hpp"
#include "generated/zip_tool.hpp"
#include "problems/zip/rules.hpp"

namespace quod::zip {

Scene draw(const Instance& puzzle, const Solution& solution) {
  return numbered::draw_answer(to_engine(puzzle), solution);
}

Scene draw_unsolved(const Instance& puzzle) {
  return numbered::draw_sheet(to_engine(puzzle));
}

}  // namespace quod::zip
