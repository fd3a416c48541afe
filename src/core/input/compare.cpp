#include "core/input/compare.hpp"

#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace quod {

std::string_view next_output_token(Scanner& output) {
  try {
    return output.at_end() ? std::string_view{} : output.word("an answer");
  } catch (const InputError&) {
    // Only length can fail here, and in an output that is a wrong answer, not bad input.
    return "(a token or a gap too long to read)";
  }
}

std::string expected_but_found(std::string_view what, std::string_view token) {
  return concat("expected ", what, ", found ",
                token.empty() ? "the end of the output" : describe_found(token));
}

std::optional<std::string> compare_tokens(Scanner& output, Scanner& right, std::size_t count,
                                          std::optional<double> tolerance, AnswerForm form) {
  std::optional<std::string> mismatch;
  for (std::size_t index = 0; index < count; ++index) {
    const std::string_view expected = right.word("an answer");
    const std::string_view found = next_output_token(output);
    bool agrees = found == expected;
    if (tolerance) {
      const std::optional<double> expected_value = parse_real(expected);
      if (!expected_value) {
        right.fail_expecting("a finite number");
      }
      const std::optional<double> value = parse_real(found);
      agrees = value && std::abs(*value - *expected_value) <= *tolerance;
    } else if (!form.fits(expected)) {
      right.fail_expecting(form.meaning);
    }
    if (!agrees && !mismatch) {
      const std::string position =
          count > 1 ? concat("value ", index + 1, " of ", count, ": ") : "";
      const std::string margin = tolerance ? concat(" within ", Fixed{*tolerance, 4}) : "";
      mismatch = position + expected_but_found(in_quotes(expected) + margin, found);
    }
  }
  return mismatch;
}

}  // namespace quod
