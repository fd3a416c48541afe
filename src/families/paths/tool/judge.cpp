// Judges a written solution by walking it.
#include <optional>
#include <string_view>

#include "core/input/compare.hpp"
#include "core/solving/cells.hpp"
#include "core/text/text.hpp"
#include "families/paths/checker.hpp"
#include "families/paths/tool/format.hpp"
#include "families/paths/tool/path_judging.hpp"

namespace quod::numbered {

namespace {

Mismatch fault_in_listed_path(const Puzzle& puzzle, Scanner& text) {
  const std::size_t length = cells_of(puzzle.board).size();
  if (const std::string_view token = next_output_token(text); token != concat(length)) {
    return expected_but_found(concat("the number of cells, ", length, ", or -1"), token);
  }
  Path path;
  while (path.size() < length) {
    Cell cell;
    if (const Mismatch fault = paths::read_cell(text, puzzle.board, cell)) {
      return first_wrong_step(puzzle, path)
          .value_or(concat("step ", path.size() + 1, " of ", length, ": ", *fault));
    }
    path.push_back(cell);
  }
  return first_wrong_step(puzzle, path);
}

Mismatch fault_in_filled_board(const Puzzle& puzzle, Scanner& text) {
  constexpr Cell nowhere{-1, -1};
  Path path(cells_of(puzzle.board).size(), nowhere);
  const auto fault_at = [&](Cell cell) -> Mismatch {
    if (puzzle.board[cell].missing) {
      const std::string_view token = next_output_token(text);
      return token == "x" || token == "X" ? Mismatch{} : expected_but_found("`x`", token);
    }
    int step = 0;
    if (Mismatch fault = paths::read_index(text, "a number", static_cast<int>(path.size()), step)) {
      return fault;
    }
    if (path[step] != nowhere) {
      return concat(step + 1, " is also at ", place_name(path[step]));
    }
    path[step] = cell;
    return std::nullopt;
  };
  for (int row = 0; row < puzzle.board.rows(); ++row) {
    for (int column = 0; column < puzzle.board.columns(); ++column) {
      if (const Mismatch fault = fault_at({row, column})) {
        return concat("cell ", place_name({row, column}), ": ", *fault);
      }
    }
  }
  return first_wrong_step(puzzle, path);
}

paths::WrittenAnswer read_answer(const Puzzle& puzzle, Scanner& text) {
  std::string_view start;
  try {
    // One byte more than `-1` shows where it ends, without loading a token of any length.
    start = text.peek_line(3);
  } catch (const InputError& endless_gap) {
    return {.fault = endless_gap.cause()};
  }
  if (start.starts_with("-1") && (start.size() == 2 || is_blank(start[2]))) {
    text.word("-1");
    return {.has_path = false};
  }
  return {.fault = puzzle.rule == Rule::in_order ? fault_in_listed_path(puzzle, text)
                                                 : fault_in_filled_board(puzzle, text)};
}

}  // namespace

Mismatch judge_answer(const Puzzle& puzzle, Question question, Scanner& output, Scanner& right) {
  if (question != Question::solve) {
    return paths::judge_one_token(question == Question::count, output, right);
  }
  return paths::judge_path(output, right, "solution",
                           [&](Scanner& text) { return read_answer(puzzle, text); });
}

}  // namespace quod::numbered
