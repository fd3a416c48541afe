// Judges a written solution by replaying it.
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/input/compare.hpp"
#include "core/text/text.hpp"
#include "families/sliding_pieces/tool/answers.hpp"
#include "problems/rush/rules.hpp"
#include "problems/rush/tool/format.hpp"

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
  return fault_in_moves(puzzle.board, moves);
}

}  // namespace

Mismatch Format::judge(const Instance& puzzle, Scanner& output, Scanner& right) {
  return sliding_pieces::judge_answer(puzzle.question == Question::count, "move", output, right,
                                      [&](std::int64_t length, Scanner& text) {
                                        return fault_in_written_moves(puzzle, length, text);
                                      });
}

}  // namespace quod::rush
