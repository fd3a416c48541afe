// Judges a written solution by replaying it.
#include <cstdint>
#include <string>
#include <vector>

#include "core/compare.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "problems/blocks/format.hpp"

namespace quod::blocks {
namespace {

struct WrittenAnswer {
  std::int64_t number = 0;
  Mismatch fault{};
};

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

WrittenAnswer read_answer(const Instance& puzzle, Scanner& text) {
  const bool counts = puzzle.question == Question::count;
  const std::string_view token = next_output_token(text);
  const std::int64_t number = parse_integer(token).value_or(-2);
  if (number < (counts ? 1 : -1) || token != concat(number)) {
    return {.fault = expected_but_found(counts ? "a count" : "the number of moves or -1", token)};
  }
  if (counts || number == -1) {
    return {.number = number};
  }
  return {.number = number, .fault = fault_in_written_moves(require_valid(puzzle), number, text)};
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
  if (puzzle.question == Question::count || claim.number == -1) {
    return expected_but_found(concat('`', known.number, '`'), concat(claim.number));
  }
  const std::string found = counted(claim.number, name_of(puzzle.metric));
  if (known.number == -1 || claim.number < known.number) {
    right.fail_at(right.place(), concat("the answer says ", known.number,
                                        ", but the output solves the puzzle in ", found));
  }
  return concat("the output solves the puzzle in ", found, ", but the least is ", known.number);
}

}  // namespace quod::blocks
