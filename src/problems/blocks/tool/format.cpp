#include "problems/blocks/tool/format.hpp"

#include <cstdint>
#include <string>
#include <vector>

#include "core/input/compare.hpp"
#include "core/solving/cells.hpp"
#include "core/text/text.hpp"
#include "families/sliding_pieces/tool/advice.hpp"
#include "families/sliding_pieces/tool/answers.hpp"

namespace quod::blocks {
namespace {

void write_picture(const Grid<char>& picture, std::string& out) {
  for_each_cell(picture, [&](Cell cell) {
    append(out, picture[cell], cell.column + 1 == picture.columns() ? "\n" : "");
  });
}

Mismatch fault_in_written_moves(const NamedPuzzle& named, std::int64_t length, Scanner& text) {
  std::vector<Move> moves;
  for (std::int64_t number = 1; number <= length; ++number) {
    const std::string piece{next_output_token(text)};
    if (piece.empty()) {
      return concat("move ", number, ": ", expected_but_found("a piece's name", piece));
    }
    const std::string_view route = next_output_token(text);
    if (route.empty()) {
      return concat("move ", number, ": ", expected_but_found("a route", route));
    }
    moves.push_back(move_of(piece, std::string{route}));
  }
  return fault_in_moves(named, moves);
}

}  // namespace

Advice Format::advise(const Options& given, Scanner& in, const Budget& budget) {
  const Instance puzzle = read_with(given, in);
  const NamedPuzzle named = require_valid(puzzle);
  return sliding_pieces::advice_from(named, block_search::shortest_solution(named.puzzle, budget),
                                     name_of(puzzle.metric));
}

void Format::write(const Instance& puzzle, std::string& out) {
  if (!puzzle.named_start.values().empty() || !puzzle.gates.empty()) {
    auto [start, goal] = pictures_of(puzzle);
    for (const Cell gate : puzzle.gates) {
      start[gate] = "-1";
    }
    append(out, joined(sliding_pieces::rows_of(start), "\n"), "\n\n",
           joined(sliding_pieces::rows_of(goal), "\n"), '\n');
    return;
  }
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
      append(out, piece_of(move), ' ', move.route, '\n');
    }
  }
}

Solution Format::blank_solution(const Instance& puzzle) {
  return puzzle.question == Question::count ? Solution{.positions = 0} : Solution{};
}

Mismatch Format::judge(const Instance& puzzle, Scanner& output, Scanner& right) {
  return sliding_pieces::judge_answer(puzzle.question == Question::count, name_of(puzzle.metric),
                                      output, right, [&](std::int64_t length, Scanner& text) {
                                        return fault_in_written_moves(require_valid(puzzle), length,
                                                                      text);
                                      });
}

}  // namespace quod::blocks
