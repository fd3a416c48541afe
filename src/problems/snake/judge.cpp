// Judges a written path by walking it.
#include <charconv>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "core/cells.hpp"
#include "core/compare.hpp"
#include "core/text.hpp"
#include "problems/snake/format.hpp"
#include "problems/snake/rules.hpp"

namespace quod::snake {
namespace {

struct Claim {
  bool has_path = true;
  std::optional<std::string> fault{};
};

/// Reads a number from 1 to `most` as an index from 0, or says why it cannot.
std::optional<std::string> read_index(Scanner& text, std::string_view what, int most, int& index) {
  const std::string_view token = next_output_token(text);
  const char* end = token.data() + token.size();
  int number = 0;
  if (std::from_chars(token.data(), end, number).ptr != end || number < 1 || number > most) {
    return expected_but_found(concat(what, " from 1 to ", most), token);
  }
  index = number - 1;
  return std::nullopt;
}

std::string written(Cell cell) {
  return concat('(', cell.row + 1, ", ", cell.column + 1, ')');
}

std::optional<std::string> first_wrong_step(const Grid<Square>& board, std::size_t length,
                                            Scanner& text) {
  Grid<Square> unvisited = board;
  Cell previous;
  for (std::size_t step = 1; step <= length; ++step) {
    Cell cell;
    std::optional<std::string> fault = read_index(text, "a row", board.rows(), cell.row);
    if (!fault) {
      fault = read_index(text, "a column", board.columns(), cell.column);
    }
    if (!fault && unvisited[cell] == Square::hole) {
      fault = written(cell) + (board[cell] == Square::hole ? " is a hole" : " is visited twice");
    }
    if (!fault && step > 1 && !share_a_side(previous, cell)) {
      fault = concat(written(cell), " shares no side with ", written(previous));
    }
    if (fault) {
      return concat("step ", step, " of ", length, ": ", *fault);
    }
    unvisited[cell] = Square::hole;
    previous = cell;
  }
  return std::nullopt;
}

Claim read_claim(const Grid<Square>& board, Scanner& text) {
  const std::size_t length = body_length(board);
  const std::string_view token = next_output_token(text);
  if (token == "-1") {
    return {.has_path = false};
  }
  if (token != concat(length)) {
    return {.fault =
                expected_but_found(concat("the number of `#` cells, ", length, ", or -1"), token)};
  }
  return {.fault = first_wrong_step(board, length, text)};
}

}  // namespace

std::optional<std::string> Format::judge(const Instance& snake, Scanner& output, Scanner& right) {
  const Claim known = read_claim(snake.board, right);
  if (known.fault) {
    right.fail_at(right.place(), *known.fault);
  }
  const Claim claim = read_claim(snake.board, output);
  if (claim.fault || claim.has_path == known.has_path) {
    return claim.fault;
  }
  if (claim.has_path) {
    right.fail_at(right.place(), "the answer says -1, but the output is a valid path");
  }
  return "expected a path, found `-1`";
}

}  // namespace quod::snake
