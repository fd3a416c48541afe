#include "families/paths/tool/filled_format.hpp"
#include "generated/hidato_tool.hpp"
#include "puzzles/hidato/rules.hpp"
#include "puzzles/path_tools.hpp"

namespace quod::hidato {

Generator<Instance> generator() {
  return numbered::filled_board_generator<Own>();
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
