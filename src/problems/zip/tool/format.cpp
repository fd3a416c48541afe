#include "problems/zip/tool/format.hpp"

#include "core/text/text.hpp"
#include "problems/zip/rules.hpp"

namespace quod::zip {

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

}  // namespace quod::zip
