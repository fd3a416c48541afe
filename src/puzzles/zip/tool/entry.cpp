#include "families/paths/tool/certificate.hpp"
#include "generated/zip_tool.hpp"
#include "puzzles/path_tools.hpp"
#include "puzzles/zip/rules.hpp"

// zip::Solution is numbered::Solution, so its fields are looked up in that namespace.
namespace quod::numbered {

void fields(auto& visit, Solution& solution) {
  paths::solution_fields(visit, solution);
}

}  // namespace quod::numbered

namespace quod::zip {

const Entry& entry() {
  static const EntryFor<numbered::CommonFormat<Own>> problem{
      {.slug = "zip",
       .title = "Zip",
       .summary = "Draw one path through every cell that meets the numbers in order",
       .origin = "LinkedIn's daily puzzle",
       .judge_ids = {},
       .is_puzzle = true,
       .hint = "add --explain to see the path drawn",
       .reads = numbered::grids_read},
      generator()};
  return problem;
}

}  // namespace quod::zip
