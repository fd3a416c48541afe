// Judges a written solution by replaying it.
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/compare.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "problems/rush/format.hpp"
#include "problems/rush/rules.hpp"

namespace quod::rush {
namespace {

struct WrittenAnswer {
  /// The moves or the positions; -1 for no solution.
  std::int64_t number = -1;
  Mismatch fault{};
};

WrittenAnswer read_answer(const Instance& puzzle, Scanner& text) {
  const std::string_view head = next_output_token(text);
  const std::optional<std::int64_t> number = parse_integer(head);
  if (!number || *number < (puzzle.count ? 1 : -1) || head != concat(*number)) {
    return {.fault = expected_but_found(
                puzzle.count ? "the number of positions" : "the number of moves, or -1", head)};
  }
  if (puzzle.count || *number == -1) {
    return {.number = *number};
  }
  std::vector<Move> moves;
  while (std::ssize(moves) < *number) {
    const std::string_view token = next_output_token(text);
    const std::optional<Move> move = parse_move(token);
    if (!move) {
      return {.fault = expected_but_found(
                  concat("move ", moves.size() + 1, " of ", *number, ", such as `A+2`"), token)};
    }
    moves.push_back(*move);
  }
  return {.number = *number, .fault = fault_in_moves(puzzle.board, moves)};
}

}  // namespace

Mismatch Format::judge(const Instance& puzzle, Scanner& output, Scanner& right) {
  const WrittenAnswer known = read_answer(puzzle, right);
  if (known.fault) {
    right.fail_at(right.place(), *known.fault);
  }
  const WrittenAnswer claim = read_answer(puzzle, output);
  if (claim.fault || claim.number == known.number) {
    return claim.fault;
  }
  if (puzzle.count) {
    return concat("expected `", known.number, "`, found `", claim.number, '`');
  }
  if (claim.number == -1) {
    return concat("expected a solution of ", counted(known.number, "move"), ", found `-1`");
  }
  if (known.number == -1 || claim.number < known.number) {
    right.fail_at(right.place(),
                  concat("the answer says ", known.number, ", but the output solves the board in ",
                         counted(claim.number, "move")));
  }
  return concat("expected a solution of ", counted(known.number, "move"), ", found one of ",
                claim.number);
}

}  // namespace quod::rush
