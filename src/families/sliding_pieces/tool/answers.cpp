#include "families/sliding_pieces/tool/answers.hpp"

#include "core/input/compare.hpp"
#include "core/text/numbers.hpp"
#include "core/text/text.hpp"

namespace quod::sliding_pieces {
namespace {

constexpr std::int64_t no_solution = -1;

struct WrittenAnswer {
  std::int64_t number = no_solution;
  std::optional<std::string> fault{};
};

WrittenAnswer read_answer(bool is_count, const MoveReader& fault_in_moves, Scanner& text) {
  const std::string_view head = next_output_token(text);
  const std::optional<std::int64_t> number = parse_integer(head);
  if (!number || *number < (is_count ? 1 : no_solution) || head != concat(*number)) {
    return {.fault = expected_but_found(
                is_count ? "the number of positions" : "the number of moves, or -1", head)};
  }
  if (is_count || *number == no_solution) {
    return {.number = *number};
  }
  return {.number = *number, .fault = fault_in_moves(*number, text)};
}

}  // namespace

std::optional<std::string> judge_answer(bool is_count, std::string_view unit, Scanner& output,
                                        Scanner& right, const MoveReader& fault_in_moves) {
  const WrittenAnswer known = read_answer(is_count, fault_in_moves, right);
  if (known.fault) {
    right.fail_at(right.place(), *known.fault);
  }
  const WrittenAnswer claim = read_answer(is_count, fault_in_moves, output);
  if (claim.fault || claim.number == known.number) {
    return claim.fault;
  }
  if (is_count || claim.number == no_solution) {
    return expected_but_found(concat('`', known.number, '`'), concat(claim.number));
  }
  const std::string found = counted(claim.number, unit);
  if (known.number == no_solution || claim.number < known.number) {
    right.fail_at(right.place(), concat("the answer says ", known.number,
                                        ", but the output solves the puzzle in ", found));
  }
  return concat("the output solves the puzzle in ", found, ", but the least is ", known.number);
}

}  // namespace quod::sliding_pieces
