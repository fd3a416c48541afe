#pragma once

#include <string_view>

#include "core/input/scanner.hpp"
#include "families/paths/rules.hpp"

namespace quod::numbered {

/// Reads a valid puzzle, up to the end of the input or a code fence. Strict rules take the same
/// spellings, but no blank line, no blank at a line's end, and no last line without its LF.
Puzzle read_puzzle(Rule rule, Scanner& in);

/// Whether the line looks more like a row, even a mistyped one, than like a heading.
bool may_be_row(std::string_view line);

}  // namespace quod::numbered
