#include "problems/zip/format.hpp"

#include "core/text.hpp"
#include "problems/zip/rules.hpp"

namespace quod::zip {

Instance Format::read_with(const Options& given, Scanner& in) {
  return from_engine(numbered::read_puzzle(rule, in), numbered::question_in(given));
}

void Format::write(const Instance& puzzle, std::string& out) {
  numbered::write_board(to_engine(puzzle).board, out);
}

void Format::write_answer(const Solution& solution, std::string& out) {
  if (solution.question != Question::solve || !solution.length) {
    numbered::write_short_answer(solution, out);
    return;
  }
  append(out, solution.path.size(), '\n');
  for (const Cell cell : solution.path) {
    append(out, cell.row + 1, ' ', cell.column + 1, '\n');
  }
}

Solution Format::blank_solution(const Instance& puzzle) {
  Solution solution;
  solution.question = puzzle.question;
  return solution;
}

Mismatch Format::judge(const Instance& puzzle, Scanner& output, Scanner& right) {
  return numbered::judge_answer(to_engine(puzzle), puzzle.question, output, right);
}

}  // namespace quod::zip
