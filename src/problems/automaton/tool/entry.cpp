#include "generated/automaton_tool.hpp"
#include "problems/automaton/tool/format.hpp"
#include "problems/entry_for.hpp"

namespace quod::automaton {

// Users store these names; certificate.md describes them.
void fields(auto& visit, Solution& solution) {
  visit("answer", solution.cells, as_string);
}

const Entry& entry() {
  static const EntryFor<Format> problem{
      {.slug = "automaton",
       .title = "One-Dimensional Cellular Automaton",
       .summary = "Run a linear cellular automaton for very many steps",
       .origin = "ICPC Asia Tokyo 2012, problem C",
       .judge_ids = {"tokyo2012-c", "aoj1327", "boj3827", "uvalive6184"},
       .datasets_per_file = {.tiny = 100, .small = 40, .max = 3},
       .brute_force_reach = Size::small},
      generator()};
  return problem;
}

}  // namespace quod::automaton
