// Hints and difficulty for a sliding puzzle. Both come from a shortest solution.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/contract/entry.hpp"
#include "families/sliding_pieces/replay.hpp"

namespace quod::sliding_pieces {

/// `unit` is what the metric counts, such as "move".
[[nodiscard]] Advice advice_from(const NamedPuzzle& named,
                                 const std::optional<std::vector<Move>>& solution,
                                 std::string_view unit);

/// Plays the start of a shortest solution, so that the position needs at most so many moves.
[[nodiscard]] Puzzle with_moves_left(const NamedPuzzle& named, std::span<const Move> solution,
                                     std::int64_t most);

}  // namespace quod::sliding_pieces
