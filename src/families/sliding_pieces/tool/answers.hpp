// Judges and stores an answer: a count, or a length and then the moves, or -1 for no solution.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "core/contract/certificate_codec.hpp"
#include "core/input/scanner.hpp"

namespace quod::sliding_pieces {

/// Reads and replays `length` moves. Empty if they solve the puzzle, or else the first fault.
using MoveReader = std::function<std::optional<std::string>(std::int64_t length, Scanner& text)>;

/// Accepts any solution as short as the right one, or says what is wrong. `unit` is what a length
/// counts, such as "move". Throws InputError if the right answer is faulty, or the output is
/// shorter.
[[nodiscard]] std::optional<std::string> judge_answer(bool is_count, std::string_view unit,
                                                      Scanner& output, Scanner& right,
                                                      const MoveReader& fault_in_moves);

/// A certificate's `answer` field. Users store this name; certificate.md describes it.
void answer_field(auto& visit, auto& solution) {
  if (solution.positions) {
    visit("answer", *solution.positions, as_string);
  } else {
    visit("answer", solution.length, or_minus_one);
  }
}

}  // namespace quod::sliding_pieces
