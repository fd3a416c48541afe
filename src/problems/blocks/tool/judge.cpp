// Judges a written solution by replaying it.
#include <cstdint>
#include <string>
#include <vector>

#include "core/input/compare.hpp"
#include "core/text/text.hpp"
#include "families/sliding_pieces/tool/answers.hpp"
#include "problems/blocks/tool/format.hpp"

namespace quod::blocks {
namespace {

Mismatch fault_in_written_moves(const NamedPuzzle& named, std::int64_t length, Scanner& text) {
  std::vector<Move> moves;
  for (std::int64_t number = 1; number <= length; ++number) {
    const std::string piece{next_output_token(text)};
    if (piece.size() != 1) {
      return concat("move ", number, ": ", expected_but_found("a piece's character", piece));
    }
    const std::string_view route = next_output_token(text);
    if (route.empty()) {
      return concat("move ", number, ": ", expected_but_found("a route", route));
    }
    moves.push_back({.piece = piece.front(), .route = std::string{route}});
  }
  return fault_in_moves(named, moves);
}

}  // namespace

Mismatch Format::judge(const Instance& puzzle, Scanner& output, Scanner& right) {
  return sliding_pieces::judge_answer(puzzle.question == Question::count, name_of(puzzle.metric),
                                      output, right, [&](std::int64_t length, Scanner& text) {
                                        return fault_in_written_moves(require_valid(puzzle), length,
                                                                      text);
                                      });
}

}  // namespace quod::blocks
