// From a path of keys, which do not say which piece is which, to moves.
#pragma once

#include <span>
#include <vector>

#include "search/block_search/blocks.hpp"
#include "search/block_search/layout.hpp"

namespace quod::block_search {

/// The path begins at the start. If the layout has a mirror, any key may stand for its image.
[[nodiscard]] std::vector<Move> moves_along(const Layout& layout, Metric metric,
                                            std::span<const Key> path);

}  // namespace quod::block_search
