// Reading an SGF file whose encoding is not known.
#pragma once

#include "core/input/scanner.hpp"
#include "problems/capture/tool/sgf_syntax.hpp"

namespace quod::capture {

/// Checks the whole input, and returns the main line of its first game. Offsets are for in.place().
SgfLine read_main_line(Scanner& in);

}  // namespace quod::capture
