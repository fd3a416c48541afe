#include "problems/ginkgo/entry.hpp"

#include "core/entry_for.hpp"
#include "problems/ginkgo/format.hpp"

namespace quod::ginkgo {

const Entry& entry() {
  static const EntryFor<Format> problem{
      {.slug = "ginkgo",
       .title = "Ginkgo Numbers",
       .summary = "Decide whether a Gaussian integer is prime",
       .origin = "ICPC Asia Tokyo 2012, problem A",
       .judge_ids = {"tokyo2012-a", "aoj1325", "boj3825", "uvalive6182"},
       .datasets_per_file = {.tiny = 60, .small = 60, .max = 100},
       .brute_force_reach = Size::small},
      generator()};
  return problem;
}

}  // namespace quod::ginkgo
