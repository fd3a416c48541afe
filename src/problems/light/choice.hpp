// Choosing the lamps, once geometry has been reduced to sets.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "problems/light/shadows.hpp"

namespace quod::light {

/// Light in fixed point, so that sums do not depend on their order. 64 of them fit the type.
using Gain = std::int64_t;

/// Balloons that hide the same lamps.
struct Cluster {
  LampSet hidden = 0;
  std::int32_t balloons = 0;
};

struct Choice {
  LampSet lit = 0;
  Gain gain = 0;
};

/// A part of the search: some lamps are lit, some are open to choice, and the rest stay dark.
struct Branch {
  Choice chosen;
  LampSet open = 0;
  std::int32_t removals = 0;      // What is left of them.
  std::vector<Cluster> clusters;  // Those still in place, with only the open lamps that they hide.
};

/// The best set of lamps that at most `removals` of the shadows meet. Gains must be positive, and
/// the search is quickest if they rise with the index. Of equal sets, it keeps the first that its
/// fixed order of search meets.
[[nodiscard]] Choice choose_lamps(std::vector<LampSet> shadows, std::span<const Gain> gains,
                                  std::int32_t removals, const Budget& budget);

}  // namespace quod::light
