#include <array>
#include <string_view>

#include "families/paths/tool/certificate.hpp"
#include "generated/snake_tool.hpp"
#include "problems/entry_for.hpp"
#include "problems/snake/rules.hpp"
#include "problems/snake/tool/options.hpp"

namespace quod::snake {

// Users store these names; certificate.md describes them.
constexpr std::array<std::string_view, 9> words(Obstruction /*kind*/) {
  return {"colours",  "disconnected", "dead_ends", "end_colours", "cut_cells",
          "branches", "crowded",      "windows",   "same_ends"};
}

constexpr auto words(Uniqueness /*answer*/) {
  return uniqueness_words;
}

void fields(auto& visit, Witness& witness) {
  visit("kind", witness.kind);
  visit("cells", witness.cells);
}

void fields(auto& visit, Solution& solution) {
  paths::solution_fields(visit, solution);
}

bool is_impossible(const Solution& solution) {
  return solution.uniqueness ? solution.uniqueness == Uniqueness::none
                             : !solution.count && !solution.length;
}

const Entry& entry() {
  static const EntryFor<FormatWithOptions> problem{
      {.slug = "snake",
       .title = "Snake",
       .summary = "Find a path that visits every marked cell of a board once",
       .origin = "AtCoder, 5th Practical Algorithm Skill Test, task G",
       .judge_ids = {"past202012_g", "p26913"},
       .brute_force_reach = Size::max,
       .hint = "add --explain to see the path drawn"},
      generator()};
  return problem;
}

}  // namespace quod::snake
