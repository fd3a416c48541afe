// The exact search. It needs only the standard library.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "quod/snake.hpp"

namespace quod::snake {

/// A path with free ends through the whole body, which is empty if there is none; nothing if the
/// steps run out first. The board must be valid. Linear memory; exponential time at worst.
std::optional<std::vector<Cell>> search_path(const Grid<Square>& board, std::uint64_t most_steps,
                                             const Budget& budget);

}  // namespace quod::snake
