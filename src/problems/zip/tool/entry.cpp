// Connects the problem to the tools in families/paths, which do the work.
#include <string>

#include "core/text/text.hpp"
#include "families/paths/tool/brute.hpp"
#include "families/paths/tool/certificate.hpp"
#include "families/paths/tool/format.hpp"
#include "families/paths/tool/pictures.hpp"
#include "generated/zip_tool.hpp"
#include "problems/entry_for.hpp"
#include "problems/zip/rules.hpp"

// zip::Solution is numbered::Solution, so its fields are looked up in that namespace.
namespace quod::numbered {

void fields(FieldEncoder& write, Solution& solution) {
  paths::solution_fields(write, solution);
}

void fields(const FieldDecoder& read, Solution& solution) {
  paths::solution_fields(read, solution);
}

}  // namespace quod::numbered

namespace quod::zip {

struct Format : numbered::CommonFormat<Own> {
  static void write_answer(const Solution& solution, std::string& out);
};

void Format::write_answer(const Solution& solution, std::string& out) {
  if (numbered::question_of(solution) != Question::solve || !solution.length) {
    numbered::write_short_answer(solution, out);
    return;
  }
  append(out, solution.path.size(), '\n');
  for (const Cell cell : solution.path) {
    append(out, cell.row + 1, ' ', cell.column + 1, '\n');
  }
}

Solution brute(const Instance& puzzle) {
  return numbered::answer_by_brute_force(Own::to_puzzle(puzzle), puzzle.question);
}

Explanation explain(const Instance& puzzle, const Solution& solution) {
  return numbered::explain_answer(Own::to_puzzle(puzzle), solution);
}

Scene draw(const Instance& puzzle, const Solution& solution) {
  return numbered::draw_answer(Own::to_puzzle(puzzle), solution);
}

Scene draw_unsolved(const Instance& puzzle) {
  return numbered::draw_sheet(Own::to_puzzle(puzzle));
}

const Entry& entry() {
  static const EntryFor<Format> problem{
      {.slug = "zip",
       .title = "Zip",
       .summary = "Draw one path through every cell that meets the numbers in order",
       .origin = "LinkedIn's daily puzzle",
       .judge_ids = {},
       .is_puzzle = true,
       .hint = "add --explain to see the path drawn",
       .reads = numbered::grids_read},
      generator()};
  return problem;
}

}  // namespace quod::zip
