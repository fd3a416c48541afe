#include "problems/light/entry.hpp"

#include "core/entry_for.hpp"
#include "problems/light/format.hpp"

namespace quod::light {

const Entry& entry() {
  static const EntryFor<Format> problem{
      {.slug = "light",
       .title = "Let There Be Light",
       .summary = "Remove a few balloons so that the most light reaches a point",
       .origin = "ICPC Asia Tokyo 2012, problem G",
       .judge_ids = {"tokyo2012-g", "aoj1331", "boj3831", "uvalive6188"},
       .memory_limit_mib = 128,
       .datasets_per_file = {.tiny = 60, .small = 30, .max = 3},
       .brute_force_reach = Size::small},
      generator()};
  return problem;
}

}  // namespace quod::light
