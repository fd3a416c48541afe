// The phrases of the scanner's messages.
#pragma once

#include <string>
#include <string_view>

namespace quod {

/// "`a`, `b` or `c`".
[[nodiscard]] std::string one_of(std::string_view alphabet);

/// Completes "found ...", given the text from that place on.
[[nodiscard]] std::string describe_found(std::string_view text);

}  // namespace quod
