// Connects the problem to the tools in families/paths, which do the work.
#include "families/paths/tool/brute.hpp"
#include "families/paths/tool/filled_format.hpp"
#include "families/paths/tool/generate.hpp"
#include "families/paths/tool/pictures.hpp"
#include "generated/hidato_tool.hpp"
#include "problems/entry_for.hpp"
#include "problems/hidato/rules.hpp"

namespace quod::hidato {

Solution brute(const Instance& puzzle) {
  return Own::filled(puzzle,
                     numbered::answer_by_brute_force(Own::to_puzzle(puzzle), puzzle.question));
}

Generator<Instance> generator() {
  return numbered::filled_board_generator<Own>();
}

void shrink(Reducer<Instance>& reducer) {
  numbered::shrink_instance<Own>(reducer);
}

Explanation explain(const Instance& puzzle, const Solution& solution) {
  return numbered::explain_answer(Own::to_puzzle(puzzle), solution);
}

Scene draw(const Instance& puzzle, const Solution& solution) {
  return numbered::draw_answer(Own::to_puzzle(puzzle), solution);
}

Scene draw_unsolved(const Instance& puzzle) {
  return numbered::draw_sheet(Own::to_puzzle(puzzle));
}

void fields(auto& visit, Solution& solution) {
  numbered::filled_fields(visit, solution, solution.filled);
}

const Entry& entry() {
  static const EntryFor<numbered::FilledFormat<Own>> problem{
      {.slug = "hidato",
       .title = "Hidato",
       .summary = "Fill a board with 1 to N so that consecutive numbers touch, even at a corner",
       .origin = "Gyora Benedek's puzzle",
       .judge_ids = {},
       .is_puzzle = true,
       .reads = numbered::grids_read},
      generator()};
  return problem;
}

}  // namespace quod::hidato
