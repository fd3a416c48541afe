// From the record of a game of Go to a position.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "core/input/scanner.hpp"
#include "quod/capture.hpp"

namespace quod::capture {

/// The first game's main line, at its end or just before the move after `moves`. Black is `own`.
/// Warns if the file seems to mean another position, or a player other than `player`, `B` or `W`.
Grid<Point> read_sgf(Scanner& in, std::optional<std::int64_t> moves, char player);

/// Whether a file that starts so is SGF, and not a board in the judge's format.
bool looks_like_sgf(std::string_view start);

}  // namespace quod::capture
