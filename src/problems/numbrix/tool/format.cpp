#include "problems/numbrix/tool/format.hpp"

#include "core/solving/cells.hpp"
#include "core/text/text.hpp"
#include "problems/numbrix/rules.hpp"

namespace quod::numbrix {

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

}  // namespace quod::numbrix
