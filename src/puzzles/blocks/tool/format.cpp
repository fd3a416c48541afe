#include "puzzles/blocks/tool/format.hpp"

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "core/input/compare.hpp"
#include "core/text/text.hpp"
#include "families/sliding_pieces/tool/advice.hpp"
#include "families/sliding_pieces/tool/answers.hpp"

namespace quod::blocks {
namespace {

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
    moves.push_back({piece, std::string{route}});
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
  Picture start = puzzle.start;
  for (const Cell gate : puzzle.gates) {
    start[gate] = "-1";
  }
  std::string text = concat(joined(sliding_pieces::rows_of(start), "\n"), "\n\n",
                            joined(sliding_pieces::rows_of(puzzle.goal), "\n"), '\n');
  if (std::ranges::all_of(start.values(),
                          [](const std::string& name) { return name.size() == 1; })) {
    std::erase(text, ' ');
  }
  out += text;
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

Mismatch Format::judge(const Instance& puzzle, Scanner& output, Scanner& right) {
  return sliding_pieces::judge_answer(puzzle.question == Question::count, name_of(puzzle.metric),
                                      output, right, [&](std::int64_t length, Scanner& text) {
                                        return fault_in_written_moves(require_valid(puzzle), length,
                                                                      text);
                                      });
}

}  // namespace quod::blocks
