#include "problems/snake/tool/format.hpp"

#include <cstddef>
#include <utility>
#include <vector>

#include "core/input/faults.hpp"
#include "core/solving/cells.hpp"
#include "core/solving/preconditions.hpp"
#include "core/text/text.hpp"
#include "families/paths/answer_forms.hpp"
#include "problems/snake/rules.hpp"

namespace quod::snake {

Instance Format::read(Scanner& in) {
  const Place start = in.next_place();
  const int height = in.integer<int>(height_field);
  const int width = in.integer<int>(width_field);
  in.end_line();
  std::vector<Square> squares;
  for (int row = 0; row < height; ++row) {
    for (const char character : in.row(concat("row ", row + 1), width, "#.")) {
      squares.push_back(character == '#' ? Square::body : Square::hole);
    }
    in.end_line();
  }
  Instance snake{.board = {height, width, std::move(squares)}};
  // Refused here, as judging an output against a given answer never calls the solver.
  try {
    require_valid(snake);
  } catch (const InvalidInstance& fault) {
    in.fail_at(start, fault.what());
  }
  return snake;
}

void Format::write(const Instance& snake, std::string& out) {
  append(out, snake.board.rows(), ' ', snake.board.columns(), '\n');
  for_each_cell(snake.board, [&](Cell cell) {
    out += snake.board[cell] == Square::body ? '#' : '.';
    if (cell.column + 1 == snake.board.columns()) {
      out += '\n';
    }
  });
}

void Format::write_answer(const Solution& solution, std::string& out) {
  paths::write_answer(solution, out);
}

void Format::check_guarantees(const Instance& snake) {
  require(!solve(snake).path.empty(), "no path visits every `#`, and the contest promises one");
}

}  // namespace quod::snake
