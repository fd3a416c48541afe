#include "generated/light_tool.hpp"
#include "problems/entry_for.hpp"
#include "problems/light/tool/format.hpp"

namespace quod::light {

// Users store these names; certificate.md describes them.
void fields(auto& visit, Witness& witness) {
  visit("removed", witness.removed, from_one);
  visit("seen", witness.seen, from_one);
}

void fields(auto& visit, Solution& solution) {
  visit("answer", solution.illumination);
  visit("witness", solution.witness);
}

const Entry& entry() {
  static const EntryFor<Format> problem{
      {.slug = "light",
       .title = "Let There Be Light",
       .summary = "Remove a few balloons so that the most light reaches a point",
       .origin = "ICPC Asia Tokyo 2012, problem G",
       .judge_ids = {"tokyo2012-g", "aoj1331", "boj3831", "uvalive6188"},
       .memory_limit_mib = 128,
       .limits_source = "from BOJ",
       .datasets_per_file = {.tiny = 150, .small = 30, .max = 3},
       .brute_force_reach = Size::small},
      generator()};
  return problem;
}

}  // namespace quod::light
