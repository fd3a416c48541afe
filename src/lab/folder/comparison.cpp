#include "lab/folder/comparison.hpp"

#include <algorithm>
#include <cmath>

#include "core/input/compare.hpp"
#include "core/text/strings.hpp"
#include "lab/excerpt.hpp"

namespace quod::lab {

namespace {

bool tokens_agree(std::string_view found, std::string_view expected, const Comparison& rules) {
  if (found == expected || (rules.ignores_case && lower_case(found) == lower_case(expected))) {
    return true;
  }
  const std::optional<double> value = parse_real(found);
  const std::optional<double> right = parse_real(expected);
  if (!value || !right || (!rules.absolute_error && !rules.relative_error)) {
    return false;
  }
  const double allowed = std::max(rules.absolute_error.value_or(0),
                                  rules.relative_error.value_or(0) * std::abs(*right));
  // An error of exactly the tolerance must pass, although neither number is exact in binary.
  constexpr double rounding = 1e-15;
  return std::abs(*value - *right) <= allowed + (rounding * std::abs(*right));
}

std::string_view blanks_before(std::string_view text, const std::vector<std::string_view>& tokens,
                               std::size_t index) {
  return {index == 0 ? text.begin() : tokens[index - 1].end(),
          index < tokens.size() ? tokens[index].begin() : text.end()};
}

/// For two long tokens that differ only where a message would cut them short.
std::string describe_long_tokens(std::string_view found, std::string_view expected) {
  constexpr std::size_t shown_before = 10;
  const auto same =
      static_cast<std::size_t>(std::ranges::mismatch(found, expected).in1 - found.begin());
  return same < 3 * shown_before ? ""
                                 : concat("from character ", same - shown_before + 1, ": expected ",
                                          in_quotes(expected.substr(same - shown_before)),
                                          ", found ", in_quotes(found.substr(same - shown_before)));
}

}  // namespace

std::optional<Difference> compare_outputs(std::string_view output, std::string_view answer,
                                          const Comparison& rules) {
  if (output == answer) {
    return std::nullopt;
  }
  const std::vector<std::string_view> found = tokens_of(output);
  const std::vector<std::string_view> expected = tokens_of(answer);
  for (std::size_t index = 0; index <= std::max(found.size(), expected.size()); ++index) {
    const std::string_view token = index < found.size() ? found[index] : "";
    const std::string_view right = index < expected.size() ? expected[index] : "";
    std::string reason;
    if (!tokens_agree(token, right, rules)) {
      reason = describe_long_tokens(token, right);
      reason = reason.empty()
                   ? expected_but_found(right.empty() ? "the end of the output" : in_quotes(right),
                                        token)
                   : reason;
    } else if (rules.compares_spacing &&
               blanks_before(output, found, index) != blanks_before(answer, expected, index)) {
      reason = "the spaces or line ends differ";
    } else {
      continue;
    }
    const std::string_view before =
        token.empty()
            ? answer.substr(0, right.empty() ? answer.size() : right.data() - answer.data())
            : output.substr(0, token.data() - output.data());
    const std::size_t on_line = tokens_of(before.substr(before.rfind('\n') + 1)).size();
    return Difference{concat("line ", std::ranges::count(before, '\n') + 1,
                             on_line > 0 ? concat(", token ", on_line + 1) : "", ": ", reason),
                      index};
  }
  return std::nullopt;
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
      rules.absolute_error = is_absolute ? error : rules.absolute_error;
      rules.relative_error = is_relative ? error : rules.relative_error;
      ++index;
    } else {
      throw PartFailure{
          concat("the package's default checker cannot use the argument ", in_quotes(word))};
    }
  }
  return rules;
}

}  // namespace quod::lab
