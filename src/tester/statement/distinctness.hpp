// What a sentence may mean by calling things distinct.
#pragma once

#include <string>
#include <vector>

#include "tester/statement/subjects.hpp"

namespace quod::format {

/// The likeliest first, each as lines of the notation. None is wider than what may be meant.
[[nodiscard]] std::vector<std::vector<std::string>> distinctness_readings(const std::string& rule,
                                                                          const Subjects& subjects,
                                                                          const Sentence& sentence,
                                                                          const Draft& draft);

/// For a subject such as `(0, 0), (x_i, y_i), (p_i, q_i)`. Empty for any other.
[[nodiscard]] std::vector<std::string> named_points_differ(const std::string& rule,
                                                           const Claim& claim);

}  // namespace quod::format
