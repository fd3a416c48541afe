#include "families/paths/tool/filled_format.hpp"
#include "generated/numbrix_tool.hpp"
#include "puzzles/numbrix/rules.hpp"
#include "puzzles/path_tools.hpp"

namespace quod::numbrix {

Generator<Instance> generator() {
  return numbered::filled_board_generator<Own>();
}

const Entry& entry() {
  static const EntryFor<numbered::FilledFormat<Own>> problem{
      {.slug = "numbrix",
       .title = "Numbrix",
       .summary = "Fill a board with 1 to N so that consecutive numbers share a side",
       .origin = "Marilyn vos Savant's puzzle in Parade",
       .judge_ids = {},
       .is_puzzle = true,
       .reads = numbered::grids_read},
      generator()};
  return problem;
}

}  // namespace quod::numbrix
