// Connects the problem to the tools in families/paths, which do the work.
#include <algorithm>
#include <string>
#include <vector>

#include "core/solving/cells.hpp"
#include "core/text/text.hpp"
#include "families/paths/tool/brute.hpp"
#include "families/paths/tool/certificate.hpp"
#include "families/paths/tool/format.hpp"
#include "families/paths/tool/pictures.hpp"
#include "generated/numbrix_tool.hpp"
#include "problems/entry_for.hpp"
#include "problems/numbrix/rules.hpp"

namespace quod::numbrix {

struct Format : numbered::CommonFormat<Instance, rule, to_puzzle, from_puzzle> {
  static void write_answer(const Solution& solution, std::string& out);
};

void Format::write_answer(const Solution& solution, std::string& out) {
  if (numbered::question_of(solution) != Question::solve || !solution.length) {
    numbered::write_short_answer(solution, out);
    return;
  }
  for_each_cell(solution.filled, [&](Cell cell) {
    const int number = solution.filled[cell];
    append(out, number == 0 ? "x" : concat(number),
           cell.column + 1 == solution.filled.columns() ? '\n' : ' ');
  });
}

Solution brute(const Instance& puzzle) {
  return with_filled_board(puzzle,
                           numbered::answer_by_brute_force(to_puzzle(puzzle), puzzle.question));
}

Explanation explain(const Instance& puzzle, const Solution& solution) {
  return numbered::explain_answer(to_puzzle(puzzle), solution);
}

Scene draw(const Instance& puzzle, const Solution& solution) {
  return numbered::draw_answer(to_puzzle(puzzle), solution);
}

Scene draw_unsolved(const Instance& puzzle) {
  return numbered::draw_sheet(to_puzzle(puzzle));
}

// A filled board is written as an array of rows; every other answer is written as in Zip.
void fields(FieldEncoder& write, Solution& solution) {
  if (solution.filled.values().empty()) {
    paths::solution_fields(write, solution);
    return;
  }
  std::vector<std::vector<int>> rows(solution.filled.rows());
  for_each_cell(solution.filled,
                [&](Cell cell) { rows[cell.row].push_back(solution.filled[cell]); });
  write("answer", rows);
  paths::witness_field(write, solution);
}

void fields(const FieldDecoder& read, Solution& solution) {
  const Value* answer = read.record->find("answer");
  if (numbered::question_of(solution) != Question::solve || answer == nullptr ||
      spelling::means_absence(*answer, or_minus_one)) {
    paths::solution_fields(read, solution);
    return;
  }
  std::vector<std::vector<int>> rows;
  read("answer", rows);
  const std::size_t width = rows.empty() ? 0 : rows.front().size();
  std::vector<int> numbers;
  for (const std::vector<int>& row : rows) {
    if (row.size() != width) {
      throw MalformedValue{"rows of equal length", answer}.inside(".answer");
    }
    numbers.insert(numbers.end(), row.begin(), row.end());
  }
  solution.length = std::ranges::count_if(numbers, [](int number) { return number != 0; });
  solution.filled = {static_cast<int>(rows.size()), static_cast<int>(width), numbers};
  paths::witness_field(read, solution);
}

const Entry& entry() {
  static const EntryFor<Format> problem{
      {.slug = "numbrix",
       .title = "Numbrix",
       .summary = "Fill a board with 1 to N so that consecutive numbers share a side",
       .origin = "Marilyn vos Savant's puzzle in Parade",
       .judge_ids = {},
       .is_puzzle = true},
      generator()};
  return problem;
}

}  // namespace quod::numbrix
