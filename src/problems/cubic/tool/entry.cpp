#include "generated/cubic_tool.hpp"
#include "problems/cubic/tool/format.hpp"
#include "problems/entry_for.hpp"

namespace quod::cubic {

// Users store these names; certificate.md describes them.
void fields(auto& visit, RationalPoint& point) {
  visit("numerators", point.numerators);
  visit("denominator", point.denominator);
}

void fields(auto& visit, Witness& witness) {
  visit("path", witness.path);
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
      {.slug = "cubic",
       .title = "Cubic Colonies",
       .summary = "Find the shortest path over the surface of a solid made of cubes",
       .origin = "ICPC Asia Tokyo 2012, problem J",
       .judge_ids = {"tokyo2012-j", "aoj1334", "boj3834", "eolymp5421", "uvalive6191", "bzoj4685"},
       .memory_limit_mib = 128,
       .limits_source = "from BOJ",
       .datasets_per_file = {.tiny = 12, .small = 12, .max = 20},
       .brute_force_reach = Size::max},
      generator()};
  return problem;
}

}  // namespace quod::cubic
