#include "generated/outlier_tool.hpp"
#include "problems/entry_for.hpp"
#include "problems/outlier/tool/format.hpp"

namespace quod::outlier {

// Users store these names; certificate.md describes them.
void fields(auto& visit, Witness& witness) {
  visit("denominator", witness.denominator);
  visit("coefficients", witness.coefficients);
  visit("residuals", witness.residuals);
}

void fields(auto& visit, Solution& solution) {
  visit("answer", solution.index);
  visit("witness", solution.witness);
}

const Entry& entry() {
  static const EntryFor<Format> problem{
      {.slug = "outlier",
       .title = "Find the Outlier",
       .summary = "Find the one wrong value of a polynomial",
       .origin = "ICPC Asia Tokyo 2012, problem D",
       .judge_ids = {"tokyo2012-d", "aoj1328", "boj3828", "uvalive6185"},
       .time_limit = std::chrono::seconds{8},
       .memory_limit_mib = 128,
       .limits_source = "from AOJ",
       .datasets_per_file = {.tiny = 100, .small = 100, .max = 200},
       .brute_force_reach = Size::max},
      generator()};
  return problem;
}

}  // namespace quod::outlier
