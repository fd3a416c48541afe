// Carrying a large layer across several cells in independent parts.
#pragma once

#include <cstddef>

#include "search/path_count/meter.hpp"
#include "search/path_count/plan.hpp"
#include "search/path_count/sweep.hpp"

namespace quod::frontier {

/// A layer with fewer states is quicker to advance whole.
inline constexpr std::size_t least_sharded_layer = std::size_t{1} << 14U;

/// Advances `layer`, which stands before the step at `position`, on the budget's threads, until it
/// is small again or only the last step is left. Returns the position that it then stands before.
/// The counts are a Sweeper's, but the states are in another order.
[[nodiscard]] std::size_t advance_in_shards(Layer& layer, std::size_t position, const Plan& plan,
                                            Meter& meter);

}  // namespace quod::frontier
