// The layout of an input: from the notation, and back to it.
#pragma once

#include <string>

#include "format/model.hpp"
#include "format/notation/sections.hpp"

namespace quod::format {

/// Throws FormatError, whose message starts with the line's number.
[[nodiscard]] Node parse_layout(const Sections& sections);

[[nodiscard]] std::string layout_text(const Node& layout);

}  // namespace quod::format
