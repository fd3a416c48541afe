#include "generated/company_tool.hpp"
#include "problems/company/tool/format.hpp"
#include "problems/entry_for.hpp"

namespace quod::company {

// Users store these names; certificate.md describes them.
void fields(auto& visit, Witness& witness) {
  visit("employees", witness.employees, from_one);
  visit("conflict", witness.conflict, from_one);
}

void fields(auto& visit, Solution& solution) {
  visit("answer", solution.longest_prefix);
  visit("witness", solution.witness);
}

const Entry& entry() {
  static const EntryFor<Format> problem{
      {.slug = "company",
       .title = "Company Organization",
       .summary = "Find how many constraints on sets can hold, taken in order",
       .origin = "ICPC Asia Tokyo 2012, problem H",
       .judge_ids = {"tokyo2012-h", "aoj1332", "boj3832", "uvalive6189", "bzoj4684"},
       .memory_limit_mib = 128,
       .limits_source = "from BOJ",
       .datasets_per_file = {.tiny = 200, .small = 80, .max = 1},
       .brute_force_reach = Size::small},
      generator()};
  return problem;
}

}  // namespace quod::company
