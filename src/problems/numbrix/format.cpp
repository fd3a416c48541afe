#include "problems/numbrix/format.hpp"

#include "core/cells.hpp"
#include "core/text.hpp"
#include "problems/numbrix/rules.hpp"

namespace quod::numbrix {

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
  for_each_cell(solution.filled, [&](Cell cell) {
    const int number = solution.filled[cell];
    append(out, number == 0 ? "x" : concat(number),
           cell.column + 1 == solution.filled.columns() ? '\n' : ' ');
  });
}

Solution Format::blank_solution(const Instance& puzzle) {
  Solution solution;
  solution.question = puzzle.question;
  return solution;
}

Mismatch Format::judge(const Instance& puzzle, Scanner& output, Scanner& right) {
  return numbered::judge_answer(to_engine(puzzle), puzzle.question, output, right);
}

}  // namespace quod::numbrix
