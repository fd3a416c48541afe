// From the record of a game of Go to a position.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "core/input/scanner.hpp"
#include "quod/capture.hpp"

namespace quod::capture {

/// Which position of a file is meant. A problem's moves are its answer, so `automatic` is the
/// set-up position of a problem, and the end of a game.
enum class SgfStop : std::uint8_t { automatic, setup, end };

struct SgfPosition {
  Grid<Point> board;  // Black is `own`.
  bool is_white_to_play = false;
};

/// A position on the first game's main line: just before the move after `moves`, or else at `stop`.
SgfPosition read_sgf(Scanner& in, std::optional<std::int64_t> moves, SgfStop stop);

/// Whether a file that starts so is SGF, and not a board in the judge's format.
bool looks_like_sgf(std::string_view start);

}  // namespace quod::capture
