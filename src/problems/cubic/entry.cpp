#include "problems/cubic/entry.hpp"

#include "core/entry_for.hpp"
#include "problems/cubic/format.hpp"

namespace quod::cubic {

const Entry& entry() {
  static const EntryFor<Format> problem{
      {.slug = "cubic",
       .title = "Cubic Colonies",
       .summary = "Find the shortest path over the surface of a solid made of cubes",
       .origin = "ICPC Asia Tokyo 2012, problem J",
       .judge_ids = {"tokyo2012-j", "aoj1334", "boj3834", "eolymp5421", "uvalive6191", "bzoj4685"},
       .memory_limit_mib = 128,
       .datasets_per_file = {.tiny = 40, .small = 40, .max = 40},
       .brute_force_reach = Size::max},
      generator()};
  return problem;
}

}  // namespace quod::cubic
