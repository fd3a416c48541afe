#include "problems/snake/entry.hpp"

#include "core/entry_for.hpp"
#include "problems/snake/format.hpp"

namespace quod::snake {

const Entry& entry() {
  static const EntryFor<Format> problem{
      {.slug = "snake",
       .title = "Snake",
       .summary = "Find a path that visits every marked cell of a board once",
       .origin = "AtCoder, 5th Practical Algorithm Skill Test, task G",
       .judge_ids = {"past202012_g", "p26913"},
       .brute_force_reach = Size::max},
      generator()};
  return problem;
}

}  // namespace quod::snake
