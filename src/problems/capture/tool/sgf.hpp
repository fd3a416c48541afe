// From the record of a game of Go to a position.
#pragma once

#include <cstdint>
#include <optional>

#include "core/input/scanner.hpp"
#include "quod/capture.hpp"

namespace quod::capture {

/// The first game's main line, at its end or just before the move after `moves`. Black is `own`.
Grid<Point> read_sgf(Scanner& in, std::optional<std::int64_t> moves);

}  // namespace quod::capture
