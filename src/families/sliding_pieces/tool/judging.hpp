// Judging a written answer: a count, or a length and then the moves, or -1 for no solution.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "core/input/scanner.hpp"

namespace quod::slides {

/// How one puzzle's answers are written.
struct AnswerForm {
  /// The answer is the number of positions alone.
  bool is_count = false;
  /// What a length counts, such as "move".
  std::string_view unit;
  /// Reads and replays so many moves. Empty if they solve the puzzle, or else the first fault.
  std::function<std::optional<std::string>(std::int64_t length, Scanner& text)> fault_in_moves;
};

/// Accepts any solution as short as the right one, or says what is wrong. Throws InputError if the
/// right answer is faulty, or is beaten by the output.
[[nodiscard]] std::optional<std::string> judge_answer(const AnswerForm& form, Scanner& output,
                                                      Scanner& right);

}  // namespace quod::slides
