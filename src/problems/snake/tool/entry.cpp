#include <array>
#include <string_view>

#include "core/contract/grid_reader.hpp"
#include "core/contract/options.hpp"
#include "core/contract/questions.hpp"
#include "families/paths/answer_forms.hpp"
#include "families/paths/tool/certificate.hpp"
#include "generated/snake_tool.hpp"
#include "problems/entry_for.hpp"
#include "problems/snake/rules.hpp"
#include "problems/snake/tool/brought.hpp"
#include "problems/snake/tool/format.hpp"

namespace quod::snake {

inline constexpr OptionSpec from_option{
    .name = "--from", .kind = OptionSpec::Kind::cell, .help = "snake: start at this cell"};
inline constexpr OptionSpec to_option{
    .name = "--to", .kind = OptionSpec::Kind::cell, .help = "snake: end at this cell"};
inline constexpr OptionSpec cycle_option{
    .name = "--cycle", .help = "snake: end next to the start", .excludes = "--to"};

/// The format with the solver's options, which a bundle leaves out.
struct FormatWithOptions : Format {
  static constexpr std::array options{from_option,   to_option,    cycle_option, count_option,
                                      unique_option, width_option, empty_option, hole_option};

  static Instance read_with(const Options& given, Scanner& in);
  static Advice advise(const Options& given, Scanner& in, const Budget& budget);
  static Solution blank_solution(const Instance& snake) {
    return paths::blank_solution<Solution>(snake.question);
  }
};

Instance FormatWithOptions::read_with(const Options& given, Scanner& in) {
  const Place start = in.next_place();
  const bool is_respelled = given.has(empty_option) || given.has(hole_option);
  Instance snake = !is_respelled && is_in_judges_format(in) ? read(in) : read_brought(given, in);
  snake.from = given.cell(from_option);
  snake.to = given.cell(to_option);
  snake.cycle = given.has(cycle_option);
  snake.question = question_in<Question>(given);
  try {
    require_valid_ends(snake);
  } catch (const InvalidInstance& fault) {
    in.fail_at(start, fault.what());
  }
  return snake;
}

Advice FormatWithOptions::advise(const Options& given, Scanner& in, const Budget& budget) {
  if (given.has(from_option) || given.has(to_option) || given.has(cycle_option)) {
    throw UsageError{"--hint takes no --from, --to or --cycle: number the ends in the board"};
  }
  return advice_for(given, in, budget);
}

// Users store these names; certificate.md describes them.
constexpr std::array<std::string_view, 9> words(Obstruction /*kind*/) {
  return {"colours",  "disconnected", "dead_ends", "end_colours", "cut_cells",
          "branches", "crowded",      "windows",   "same_ends"};
}

constexpr auto words(Uniqueness /*answer*/) {
  return paths::uniqueness_words;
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
       .hint = "add --explain to see the path drawn",
       .reads = "rows of `#` and `.`, with or without a first line `H W`"},
      generator()};
  return problem;
}

}  // namespace quod::snake
