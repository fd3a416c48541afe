#include "tester/folder/comparison.hpp"

#include <algorithm>

#include "core/input/compare.hpp"
#include "core/text/lines.hpp"
#include "core/text/strings.hpp"
#include "core/text/tokens.hpp"

namespace quod::tester {

namespace {

bool tokens_agree(std::string_view found, std::string_view expected, const Comparison& rules) {
  if (found == expected) {
    return true;
  }
  if ((rules.absolute_error || rules.relative_error) &&
      reals_agree(found, expected, rules.absolute_error.value_or(0),
                  rules.relative_error.value_or(0))) {
    return true;
  }
  return rules.ignores_case && lower_case(found) == lower_case(expected);
}

std::string describe_tokens(std::string_view found, std::string_view expected) {
  constexpr std::size_t shown_before = 10;
  const auto same =
      static_cast<std::size_t>(std::ranges::mismatch(found, expected).in1 - found.begin());
  if (same < 3 * shown_before) {
    return expected_but_found(expected.empty() ? "the end of the output" : in_quotes(expected),
                              found);
  }
  // They differ only where a message would cut them short.
  return concat("from character ", same - shown_before + 1, ": expected ",
                in_quotes(expected.substr(same - shown_before)), ", found ",
                in_quotes(found.substr(same - shown_before)));
}

/// Such as "line 2, token 3", for what follows the text.
std::string place_after(std::string_view before) {
  std::string place = concat("line ", std::ranges::count(before, '\n') + 1);
  if (const std::size_t on_line = tokens_of(before.substr(before.rfind('\n') + 1)).size()) {
    append(place, ", token ", on_line + 1);
  }
  return place;
}

std::optional<Difference> compare_tokens(std::string_view output, std::string_view answer,
                                         const Comparison& rules) {
  Tokens found{output};
  Tokens expected{answer};
  std::string_view token = output.substr(0, 0);
  std::string_view right = answer.substr(0, 0);
  for (std::size_t index = 0;; ++index) {
    const char* gap = token.end();
    const char* right_gap = right.end();
    token = found.next();
    right = expected.next();
    const bool agrees = tokens_agree(token, right, rules);
    if (!agrees || (rules.compares_spacing && std::string_view{gap, token.begin()} !=
                                                  std::string_view{right_gap, right.begin()})) {
      const std::string_view before = token.empty()
                                          ? std::string_view{answer.begin(), right.begin()}
                                          : std::string_view{output.begin(), token.begin()};
      return Difference{
          concat(place_after(before), ": ",
                 agrees ? "the spaces or line ends differ" : describe_tokens(token, right)),
          index};
    }
    if (token.empty()) {
      return std::nullopt;
    }
  }
}

std::string on_one_line(std::string_view text) {
  std::string line{text.substr(0, text.find_last_not_of(" \t\r\n") + 1)};
  std::ranges::replace(line, '\n', ' ');
  return line;
}

/// testcase.ac trims the lines when it verifies a problem, but not when it hunts. Either will do.
std::optional<Difference> compare_blanks(std::string_view output, std::string_view answer) {
  if (on_one_line(output) == on_one_line(answer)) {
    return std::nullopt;
  }
  const std::string trimmed = without_end_blanks(output);
  const std::string found = on_one_line(trimmed);
  const std::string expected = on_one_line(without_end_blanks(answer));
  if (found == expected) {
    return std::nullopt;
  }
  const auto same =
      static_cast<std::size_t>(std::ranges::mismatch(found, expected).in1 - found.begin());
  const std::string_view before = std::string_view{trimmed}.substr(0, same);
  return Difference{
      concat(place_after(before), ": the spaces or empty lines differ, and this judge counts them"),
      tokens_of(before).size()};
}

}  // namespace

std::optional<Difference> compare_outputs(std::string_view output, std::string_view answer,
                                          const Comparison& rules) {
  if (output == answer) {
    return std::nullopt;
  }
  std::optional<Difference> difference = compare_tokens(output, answer, rules);
  if (!difference && rules.counts_blanks) {
    return rules.ignores_case ? compare_blanks(lower_case(output), lower_case(answer))
                              : compare_blanks(output, answer);
  }
  return difference;
}

std::string without_end_blanks(std::string_view text) {
  std::string trimmed;
  for (const std::string_view line : lines_of(text)) {
    append(trimmed, line.substr(0, line.find_last_not_of(" \t\r") + 1), '\n');
  }
  return trimmed.erase(trimmed.find_last_not_of('\n') + 1);
}

Comparison icpc_comparison(std::span<const std::string> arguments) {
  Comparison rules{.ignores_case = true};
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    const std::string& word = arguments[index];
    const std::optional<double> error =
        index + 1 < arguments.size() ? parse_real(arguments[index + 1]) : std::nullopt;
    const bool is_absolute = word == "float_absolute_tolerance" || word == "float_tolerance";
    const bool is_relative = word == "float_relative_tolerance" || word == "float_tolerance";
    if (word == "case_sensitive") {
      rules.ignores_case = false;
    } else if (word == "space_change_sensitive") {
      rules.compares_spacing = true;
    } else if (error && (is_absolute || is_relative)) {
      if (is_absolute) {
        rules.absolute_error = error;
      }
      if (is_relative) {
        rules.relative_error = error;
      }
      ++index;
    } else {
      throw PartFailure{
          concat("the package's default checker cannot use the argument ", in_quotes(word))};
    }
  }
  return rules;
}

}  // namespace quod::tester
