// Foreign text cut down for a terminal.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace quod::lab {

/// Both are printable, keep each line short, say what they leave out, and end with a line end.
[[nodiscard]] std::string first_lines(std::string_view text, std::size_t count);
[[nodiscard]] std::string last_lines(std::string_view text, std::size_t count);

}  // namespace quod::lab
