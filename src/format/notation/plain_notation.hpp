#pragma once

#include <string>
#include <string_view>

namespace quod::format {

/// A line in TeX, Unicode or Markdown, or with the usual Japanese or Korean phrases, as ASCII with
/// single spaces. What stands in double quotes or backquotes comes out unchanged, in double quotes.
[[nodiscard]] std::string plain_notation(std::string_view line);

[[nodiscard]] std::string_view trimmed(std::string_view text);

}  // namespace quod::format
