// Other ways to write a claim, which may suit the layout where its own way does not.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tester/statement/subjects.hpp"

namespace quod::format {

/// `"a" to "c"` as `"abc"`.
[[nodiscard]] std::string with_ranges_spelled(std::string rule);

/// All that a sentence names, for a list of characters that its explanations have broken up. Empty
/// if some of them have a place or a number of their own.
[[nodiscard]] std::string characters_named_in(const Sentence& sentence);

/// `0 <= a_{i,j} <= 1` and `a_{i,j} in {0, 1}`, where a row has no spaces, give its characters.
[[nodiscard]] std::string as_digits(const std::string& rule, const Draft& draft,
                                    const Naming& naming);

/// N-1 lines often stand for the items 2 to N, where the layout counts them from 1.
[[nodiscard]] std::optional<std::string> counted_from_two(const std::string& rule,
                                                          const Draft& draft, const Naming& naming);

/// In a flat copy, a last `2n`, `240` or `n2` may have been a power. Empty if it has none of them.
[[nodiscard]] std::optional<std::string> with_last_power_raised(const std::string& rule);

/// A number with a bound such as 10^100 is a string of digits. Empty for any other rule.
[[nodiscard]] std::vector<std::string> as_long_number(const std::string& rule);

/// For a comparison that the notation cannot state: rules that each imply it, the nearest first.
[[nodiscard]] std::vector<std::string> stricter_rules(const std::string& rule, const Draft& draft,
                                                      const Naming& naming);

/// `x_i = (a*x_{i-1} + b) % m` defines a list that the input does not hold.
[[nodiscard]] bool is_recurrence(const std::string& rule, const Draft& draft, const Naming& naming);

/// `c_q` as `c_i`, where q is neither a value nor a label.
[[nodiscard]] std::string with_usual_indices(std::string rule, const Draft& draft);

/// A count of `query = 2` or of `t_i = 2`, in whichever of those ways the layout has the kinds.
[[nodiscard]] std::string with_kinds_named(std::string rule, const Draft& draft,
                                           const Naming& naming);

/// A rule for `q_{i,j}` is one for each of `q_{i,1}` and `q_{i,2}`, which have names of their own.
[[nodiscard]] std::vector<std::string> for_each_label(const std::string& rule, const Draft& draft,
                                                      const Naming& naming);

}  // namespace quod::format
