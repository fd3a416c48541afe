#include "problems/weights/entry.hpp"

#include "core/entry_for.hpp"
#include "problems/weights/format.hpp"

namespace quod::weights {

const Entry& entry() {
  static const EntryFor<Format> problem{
      {.slug = "weights",
       .title = "Never Wait for Weights",
       .summary = "Deduce differences in weight from the measurements so far",
       .origin = "ICPC Asia Tokyo 2012, problem F",
       .judge_ids = {"tokyo2012-f", "aoj1330", "boj3830", "uvalive6187"},
       .time_limit = std::chrono::seconds{2},
       .datasets_per_file = {.tiny = 60, .small = 30, .max = 2},
       .brute_force_reach = Size::small},
      generator()};
  return problem;
}

}  // namespace quod::weights
