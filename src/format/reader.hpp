// Reads an input strictly by its format.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "format/model.hpp"

namespace quod::format {

struct Violation {
  /// Where in the input.
  std::size_t offset = 0;
  std::string message;
};

/// What else to learn from an input.
struct Findings {
  /// Filled with the input's parts, if not null.
  Datum* datum = nullptr;
  /// If not null, they gain each variable's values and strings.
  std::vector<std::vector<Integer>>* values = nullptr;
  std::vector<std::vector<std::string>>* texts = nullptr;
};

/// Empty if the input is valid.
[[nodiscard]] std::optional<Violation> first_violation(const Format& format, std::string_view input,
                                                       const Findings& findings = {});

/// "LINE:COLUMN: message".
[[nodiscard]] std::string describe(const Violation& violation, std::string_view input);

}  // namespace quod::format
