#include "generated/spacing_tool.hpp"
#include "problems/entry_for.hpp"
#include "problems/spacing/tool/format.hpp"

namespace quod::spacing {

// Users store these names; certificate.md describes them.
void fields(auto& visit, Witness& witness) {
  visit("line_starts", witness.line_starts, from_one);
  visit("tighter_starts", witness.tighter_starts, from_one);
}

void fields(auto& visit, Solution& solution) {
  visit("answer", solution.widest_gap);
  visit("witness", solution.witness);
}

const Entry& entry() {
  static const EntryFor<Format> problem{
      {.slug = "spacing",
       .title = "Beautiful Spacing",
       .summary = "Justify a text so that its widest gap is least",
       .origin = "ICPC Asia Tokyo 2012, problem I",
       .judge_ids = {"tokyo2012-i", "aoj1333", "boj3833", "uvalive6190", "bzoj4692"},
       .datasets_per_file = {.tiny = 200, .small = 100, .max = 3},
       .brute_force_reach = Size::small},
      generator()};
  return problem;
}

}  // namespace quod::spacing
