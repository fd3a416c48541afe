#include "problems/blocks/tool/format.hpp"

#include "core/solving/cells.hpp"
#include "core/text/text.hpp"

namespace quod::blocks {
namespace {

void write_picture(const Grid<char>& picture, std::string& out) {
  for_each_cell(picture, [&](Cell cell) {
    append(out, picture[cell], cell.column + 1 == picture.columns() ? "\n" : "");
  });
}

}  // namespace

void Format::write(const Instance& puzzle, std::string& out) {
  write_picture(puzzle.start, out);
  out += '\n';
  write_picture(puzzle.goal, out);
}

void Format::write_answer(const Solution& solution, std::string& out) {
  if (solution.positions) {
    append(out, *solution.positions, '\n');
    return;
  }
  append(out, solution.length.value_or(-1), '\n');
  if (solution.witness) {
    for (const Move& move : solution.witness->moves) {
      append(out, move.piece, ' ', move.route, '\n');
    }
  }
}

Solution Format::blank_solution(const Instance& puzzle) {
  return puzzle.question == Question::count ? Solution{.positions = 0} : Solution{};
}

}  // namespace quod::blocks
