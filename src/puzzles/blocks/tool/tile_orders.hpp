// The usual goals of a puzzle of numbered tiles.
#pragma once

#include <optional>
#include <string_view>

#include "puzzles/blocks/rules.hpp"

namespace quod::blocks {

/// `order` is one of `tile_orders`.
[[nodiscard]] Picture tiles_in_order(int rows, int columns, std::string_view order);

/// Another order for which the tiles may well be meant. They must be 1, 2, ... and one gap.
[[nodiscard]] std::optional<std::string_view> rival_of_gap_last(const Picture& tiles);

}  // namespace quod::blocks
