#include "core/compare.hpp"

#include <charconv>
#include <cmath>

namespace quod {
namespace {

std::optional<double> finite_real(std::string_view token) {
  token.remove_prefix(token.starts_with('+') && !token.starts_with("+-") ? 1 : 0);
  const char* end = token.data() + token.size();
  double value = 0;
  const auto [stop, error] = std::from_chars(token.data(), end, value);
  if (error != std::errc{} || stop != end || !std::isfinite(value)) {
    return std::nullopt;
  }
  return value;
}

}  // namespace

std::string_view next_output_token(Scanner& output) {
  return output.at_end() ? std::string_view{} : output.word("an answer");
}

std::string expected_but_found(std::string_view what, std::string_view token) {
  return concat("expected ", what, ", found ",
                token.empty() ? "the end of the output" : in_quotes(token));
}

std::optional<std::string> compare_tokens(Scanner& output, Scanner& right, std::size_t count,
                                          std::optional<double> tolerance) {
  for (std::size_t index = 0; index < count; ++index) {
    const std::string_view expected = right.word("an answer");
    const std::string_view found = next_output_token(output);
    bool agrees = found == expected;
    if (tolerance) {
      const std::optional<double> expected_value = finite_real(expected);
      if (!expected_value) {
        right.fail_expecting("a finite number");
      }
      const std::optional<double> value = finite_real(found);
      agrees = value && std::abs(*value - *expected_value) <= *tolerance;
    }
    if (!agrees) {
      const std::string position =
          count > 1 ? concat("value ", index + 1, " of ", count, ": ") : "";
      const std::string margin = tolerance ? concat(" within ", Fixed{*tolerance, 4}) : "";
      return position + expected_but_found(in_quotes(expected) + margin, found);
    }
  }
  return std::nullopt;
}

}  // namespace quod
