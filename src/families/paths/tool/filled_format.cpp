#include "families/paths/tool/filled_format.hpp"

#include <algorithm>
#include <vector>

#include "core/solving/cells.hpp"
#include "core/text/text.hpp"

namespace quod::numbered {

void write_filled(const Solution& solution, const Grid<int>& filled, std::string& out) {
  if (question_of(solution) != Question::solve || !solution.length) {
    paths::write_answer(solution, out);
    return;
  }
  for_each_cell(filled, [&](Cell cell) {
    append(out, filled[cell] == 0 ? "x" : concat(filled[cell]),
           cell.column + 1 == filled.columns() ? '\n' : ' ');
  });
}

void filled_fields(FieldEncoder& write, Solution& solution, const Grid<int>& filled) {
  if (filled.values().empty()) {
    paths::solution_fields(write, solution);
    return;
  }
  std::vector<std::vector<int>> rows(filled.rows());
  for_each_cell(filled, [&](Cell cell) { rows[cell.row].push_back(filled[cell]); });
  write("answer", rows);
  paths::witness_field(write, solution);
}

void filled_fields(const FieldDecoder& read, Solution& solution, Grid<int>& filled) {
  const Value* answer = read.record->find("answer");
  if (question_of(solution) != Question::solve || answer == nullptr ||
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
  filled = {static_cast<int>(rows.size()), static_cast<int>(width), numbers};
  paths::witness_field(read, solution);
}

}  // namespace quod::numbered
