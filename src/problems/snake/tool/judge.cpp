// Judges a written path by walking it.
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "core/input/compare.hpp"
#include "core/solving/cells.hpp"
#include "core/solving/checking.hpp"
#include "core/text/text.hpp"
#include "families/paths/tool/path_judging.hpp"
#include "problems/snake/rules.hpp"
#include "problems/snake/tool/format.hpp"

namespace quod::snake {
namespace {

std::optional<std::string> first_wrong_step(const Instance& snake, std::size_t length,
                                            Scanner& text) {
  const Grid<Square>& board = snake.board;
  Grid<Square> unvisited = board;
  Cell first;
  Cell previous;
  for (std::size_t step = 1; step <= length; ++step) {
    Cell cell;
    std::optional<std::string> fault = paths::read_cell(text, board, cell);
    if (!fault && unvisited[cell] == Square::hole) {
      fault = place_name(cell) + (board[cell] == Square::hole ? " is a hole" : " is visited twice");
    }
    if (!fault && step > 1 && !share_a_side(previous, cell)) {
      fault = concat(place_name(cell), " shares no side with ", place_name(previous));
    }
    if (fault) {
      return concat("step ", step, " of ", length, ": ", *fault);
    }
    unvisited[cell] = Square::hole;
    if (step == 1) {
      first = cell;
    }
    previous = cell;
  }
  return fault_in_ends(snake, first, previous);
}

paths::WrittenAnswer read_answer(const Instance& snake, Scanner& text) {
  const std::size_t length = body_length(snake.board);
  const std::string_view token = next_output_token(text);
  if (token == "-1") {
    return {.has_path = false};
  }
  if (token != concat(length)) {
    return {.fault =
                expected_but_found(concat("the number of `#` cells, ", length, ", or -1"), token)};
  }
  return {.fault = first_wrong_step(snake, length, text)};
}

}  // namespace

std::optional<std::string> Format::judge(const Instance& snake, Scanner& output, Scanner& right) {
  if (snake.question != Question::solve) {
    return paths::judge_one_token(snake.question == Question::count, output, right);
  }
  return paths::judge_path(output, right, "path",
                           [&](Scanner& text) { return read_answer(snake, text); });
}

}  // namespace quod::snake
