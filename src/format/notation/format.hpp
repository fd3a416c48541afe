// Reads and prints the notation of docs/input-formats.md.
#pragma once

#include <string>
#include <string_view>

#include "format/model.hpp"

namespace quod::format {

/// From a format file or a statement, in UTF-8. Throws FormatError, whose message is to follow the
/// file's name and a colon.
[[nodiscard]] Format parse_format(std::string_view text);

/// It parses back to the same format.
[[nodiscard]] std::string to_text(const Format& format);

}  // namespace quod::format
