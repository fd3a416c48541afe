#include "generated/stylish_tool.hpp"
#include "problems/entry_for.hpp"
#include "problems/stylish/tool/format.hpp"

namespace quod::stylish {

// Users store these names; certificate.md describes them.
void fields(auto& visit, Style& style) {
  visit("round", style.round);
  visit("curly", style.curly);
  visit("square", style.square);
}

void fields(auto& visit, Witness& witness) {
  visit("style", witness.style);
  visit("rivals", witness.rivals);
}

void fields(auto& visit, Solution& solution) {
  visit("answer", solution.indentations, or_minus_one);
  visit("witness", solution.witness);
}

const Entry& entry() {
  static const EntryFor<Format> problem{
      {.slug = "stylish",
       .title = "Stylish",
       .summary = "Learn an indentation style from one program and apply it to another",
       .origin = "ICPC Asia Tokyo 2012, problem B",
       .judge_ids = {"tokyo2012-b", "aoj1326", "boj3826", "uvalive6183"},
       .datasets_per_file = {.tiny = 60, .small = 60, .max = 25},
       .brute_force_reach = Size::max},
      generator()};
  return problem;
}

}  // namespace quod::stylish
