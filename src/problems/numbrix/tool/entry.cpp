#include <algorithm>
#include <vector>

#include "core/solving/cells.hpp"
#include "families/paths/tool/certificate.hpp"
#include "generated/numbrix_tool.hpp"
#include "problems/entry_for.hpp"
#include "problems/numbrix/tool/format.hpp"

namespace quod::numbrix {

// A filled board is written as an array of rows; every other answer is written as in Zip.
void fields(FieldEncoder& write, Solution& solution) {
  if (solution.filled.values().empty()) {
    numbered::fields(write, solution);
    return;
  }
  std::vector<std::vector<int>> rows(solution.filled.rows());
  for_each_cell(solution.filled,
                [&](Cell cell) { rows[cell.row].push_back(solution.filled[cell]); });
  write("answer", rows);
  numbered::write_witness(write, solution);
}

void fields(const FieldDecoder& read, Solution& solution) {
  const Value* answer = read.record->find("answer");
  if (numbered::question_of(solution) != Question::solve || answer == nullptr ||
      spelling::means_absence(*answer, or_minus_one)) {
    numbered::fields(read, solution);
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
  numbered::read_witness(read, solution);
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
