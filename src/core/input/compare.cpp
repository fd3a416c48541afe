#include "core/input/compare.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace quod {

namespace {

/// Unlike parse_real, reads a number that is too small for a double as 0.
std::optional<double> nearest_real(std::string_view token) {
  if (const std::optional<double> value = parse_real(token)) {
    return value;
  }
  if (token.empty() || token.find_first_not_of("0123456789+-.eE") != std::string_view::npos) {
    return std::nullopt;
  }
  const std::string text{token};
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  return *end == '\0' && std::isfinite(value) ? std::optional{value} : std::nullopt;
}

}  // namespace

bool reals_agree(std::string_view found, std::string_view expected, double absolute_error,
                 double relative_error) {
  const std::optional<double> value = nearest_real(found);
  const std::optional<double> right = nearest_real(expected);
  if (!value || !right) {
    return false;
  }
  const double allowed = std::max(absolute_error, relative_error * std::abs(*right));
  // An error of exactly the tolerance must pass, although neither number is exact in binary.
  constexpr double rounding = 1e-15;
  return std::abs(*value - *right) <= allowed + (rounding * std::abs(*right));
}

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
      if (!nearest_real(expected)) {
        right.fail_expecting("a finite number");
      }
      agrees = reals_agree(found, expected, *tolerance);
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
