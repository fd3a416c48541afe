// Judging an output that has one right sequence of tokens.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "core/input/scanner.hpp"
#include "core/text/numbers.hpp"

namespace quod {

/// What each token of a right output looks like, where answers are exact.
struct AnswerForm {
  std::string_view meaning = "an integer";  // Completes "expected ...".
  bool (*fits)(std::string_view token) = is_numeral;
};

/// Whether both are finite numbers that differ by no more than one of the errors.
[[nodiscard]] bool reals_agree(std::string_view found, std::string_view expected,
                               double absolute_error, double relative_error = 0);

/// Reads `count` tokens from both and describes the first difference. With a tolerance the tokens
/// are finite real numbers that may differ by that much. A malformed `right` throws InputError.
[[nodiscard]] std::optional<std::string> compare_tokens(Scanner& output, Scanner& right,
                                                        std::size_t count,
                                                        std::optional<double> tolerance,
                                                        AnswerForm form = {});

/// Reads the next token of an output under judgement; empty at its end.
[[nodiscard]] std::string_view next_output_token(Scanner& output);

/// "expected WHAT, found TOKEN", for a token from next_output_token.
[[nodiscard]] std::string expected_but_found(std::string_view what, std::string_view token);

}  // namespace quod
