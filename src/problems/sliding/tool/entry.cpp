#include "generated/sliding_tool.hpp"
#include "problems/entry_for.hpp"
#include "problems/sliding/tool/format.hpp"

namespace quod::sliding {

// Users store these names; certificate.md describes them.
void fields(auto& visit, Witness& witness) {
  visit("moves", witness.moves);
}

void fields(auto& visit, Solution& solution) {
  visit("answer", solution.length, or_minus_one);
  visit("witness", solution.witness);
}

bool is_impossible(const Solution& solution) {
  return !solution.length;
}

const Entry& entry() {
  static const EntryFor<Format> problem{
      {.slug = "sliding",
       .title = "Sliding Block Puzzle",
       .summary = "Slide a 2x2 king to the corner in the fewest moves",
       .origin = "ICPC Asia Tokyo 2012, problem E",
       .judge_ids = {"tokyo2012-e", "aoj1329", "boj3829", "uvalive6186"},
       .memory_limit_mib = 128,
       .limits_source = "memory from BOJ; the time is quod's default",
       .datasets_per_file = {.tiny = 150, .small = 30, .max = 1}},
      generator()};
  return problem;
}

}  // namespace quod::sliding
