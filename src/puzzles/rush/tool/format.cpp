#include "puzzles/rush/tool/format.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/input/compare.hpp"
#include "core/solving/cells.hpp"
#include "core/solving/preconditions.hpp"
#include "core/text/text.hpp"
#include "families/sliding_pieces/tool/advice.hpp"
#include "families/sliding_pieces/tool/answers.hpp"
#include "families/sliding_pieces/tool/draw.hpp"
#include "puzzles/rush/rules.hpp"
#include "puzzles/rush/tool/board_line.hpp"

namespace quod::rush {
namespace {

Mismatch fault_in_written_moves(const Instance& puzzle, std::int64_t length, Scanner& text) {
  std::vector<Move> moves;
  while (std::ssize(moves) < length) {
    const std::string_view token = next_output_token(text);
    const std::optional<Move> move = parse_move(token);
    if (!move) {
      return expected_but_found(
          concat("move ", moves.size() + 1, " of ", length, ", such as `A+2`"), token);
    }
    moves.push_back(*move);
  }
  return fault_in_moves(require_valid(puzzle), moves);
}

}  // namespace

Advice Format::advise(const Options& given, Scanner& in, const Budget& budget) {
  const Instance puzzle = read_with(given, in);
  const NamedPuzzle named = require_valid(puzzle);
  const Solution solution = solve(puzzle, budget);
  return sliding_pieces::advice_from(
      named, solution.length ? std::optional{routes_of(named, moves_of(solution))} : std::nullopt,
      "move");
}

void Format::check_guarantees(const Instance& puzzle) {
  require(line_of(puzzle.board) && puzzle.target == "A" && puzzle.exit == Exit::right,
          "expected a board of 6 by 6 in capital letters, whose car `A` leaves to the right");
}

void Format::write(const Instance& puzzle, std::string& out) {
  if (const auto line = line_of(puzzle.board); line && puzzle.exit == Exit::right) {
    append(out, *line, '\n');
    return;
  }
  const Picture& picture = puzzle.board;
  const NamedPuzzle named = require_valid(puzzle);
  const Cell exit = sliding_pieces::beyond_exit(named.puzzle.pieces.front(),
                                                static_cast<block_search::Direction>(puzzle.exit));
  Picture framed{picture.rows() + 2, picture.columns() + 2};
  for_each_cell(picture, [&](Cell cell) {
    framed[{cell.row + 1, cell.column + 1}] = picture[cell].empty() ? "." : picture[cell];
  });
  framed[{exit.row + 1, exit.column + 1}] =
      sliding_pieces::exit_arrows[static_cast<std::size_t>(puzzle.exit)];
  append(out, picture.rows(), ' ', picture.columns(), '\n');
  for (const std::string& row : sliding_pieces::rows_of(framed)) {
    if (const std::size_t length = row.find_last_not_of(' ') + 1; length > 0) {
      append(out, row.substr(0, length), '\n');
    }
  }
}

void Format::write_answer(const Solution& solution, std::string& out) {
  if (solution.positions) {
    append(out, *solution.positions, '\n');
    return;
  }
  append(out, solution.length.value_or(-1));
  for (const Move& move : moves_of(solution)) {
    append(out, ' ', spelled(move));
  }
  out += '\n';
}

Solution Format::blank_solution(const Instance& puzzle) {
  return puzzle.question == Question::count ? Solution{.positions = 0} : Solution{};
}

Mismatch Format::judge(const Instance& puzzle, Scanner& output, Scanner& right) {
  return sliding_pieces::judge_answer(puzzle.question == Question::count, "move", output, right,
                                      [&](std::int64_t length, Scanner& text) {
                                        return fault_in_written_moves(puzzle, length, text);
                                      });
}

}  // namespace quod::rush
