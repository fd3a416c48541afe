#pragma once

#include <cstdint>
#include <string_view>

namespace quod {

/// The integers from least to most, both included.
struct Range {
  std::int64_t least = 0;
  std::int64_t most = 0;

  [[nodiscard]] constexpr bool contains(std::int64_t value) const {
    return value >= least && value <= most;
  }
};

/// A number of an input format. Its limits are written once, for the reader, the solver's
/// preconditions, the generator and `show`.
struct Field {
  std::string_view symbol;   // As the statement and `--set` write it: "W".
  std::string_view meaning;  // Completes "expected ...": "the width".
  Range contest;
  Range accepted;
};

}  // namespace quod
