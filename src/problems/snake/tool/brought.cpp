#include "problems/snake/tool/brought.hpp"

#include <algorithm>

#include "core/solving/cells.hpp"
#include "core/text/numbers.hpp"
#include "families/paths/tool/format.hpp"

namespace quod::snake {
namespace {

/// A cell of text takes some sixty bytes, and nobody types a larger board.
constexpr int longest_brought_side = 1000;

/// With the player's numbers as its entries, if they are allowed.
numbered::Progress read_cells(const Options& given, Scanner& in, bool takes_numbers) {
  const int most = takes_numbers ? numbered::longest_side : longest_brought_side;
  GridReader reader{in, given, {.longest_side = most}};
  const TextGrid grid = reader.read(numbered::take_grid_lines(in, most));
  numbered::Progress progress{
      .puzzle = {.rule = numbered::Rule::by_step, .board = {grid.rows(), grid.columns()}},
      .entries = {takes_numbers ? grid.rows() : 0, grid.columns()}};
  const std::string body = given.text(empty_option).value_or("#");
  for_each_cell(grid, [&](Cell cell) {
    const std::string& text = grid[cell].text;
    if (text == body) {
      return;
    }
    const int number = takes_numbers ? parse_number<int>(text).value_or(0) : 0;
    if (given.has(hole_option) ? reader.is_named(hole_option, text)
                               : !empty_mark_of(text).empty()) {
      progress.puzzle.board[cell].missing = true;
    } else if (number > 0) {
      progress.entries[cell] = number;
    } else {
      reader.fail_expecting(
          "`#` or `.`", grid[cell],
          "--empty names another mark for the cells to visit, and --hole for the rest");
    }
  });
  if (numbered::cells_of(progress.puzzle.board).empty()) {
    reader.fail_at(grid[{}].place,
                   concat("expected at least one ", in_quotes(body), ", found none"));
  }
  reader.report();
  return progress;
}

}  // namespace

bool is_in_judges_format(Scanner& in) {
  if (in.strict() || in.at_end()) {
    return true;
  }
  if (!is_numeral(in.peek(0)) || !is_numeral(in.peek(1))) {
    const bool starts_with_digits = is_digit(in.peek(0).front()) && is_digit(in.peek(0).back());
    return starts_with_digits && (in.peek(1).empty() || is_numeral(in.peek(1)));
  }
  const std::int64_t height = parse_integer(in.peek(0)).value_or(0);
  const std::int64_t width = parse_integer(in.peek(1)).value_or(0);
  if (std::max(height, width) > longest_brought_side) {
    return true;
  }
  // The judge's reader names a wrong size or mark, unless the size may be swapped.
  const std::string_view row = in.peek(2);
  const bool is_plain = row.find_first_not_of("#.") == std::string_view::npos;
  return row.empty() || is_digit(row.front()) || (is_plain && std::ssize(row) == width) ||
         (is_plain && row.size() > 1 && std::ssize(row) != height);
}

Instance read_brought(const Options& given, Scanner& in) {
  const numbered::Board board = read_cells(given, in, false).puzzle.board;
  Instance snake{.board = {board.rows(), board.columns()}};
  for_each_cell(board, [&](Cell cell) {
    snake.board[cell] = board[cell].missing ? Square::hole : Square::body;
  });
  return snake;
}

Advice advice_for(const Options& given, Scanner& in, const Budget& budget) {
  return numbered::advice_for(read_cells(given, in, true), budget);
}

}  // namespace quod::snake
