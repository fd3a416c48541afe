// Choosing the lamps, once geometry has been reduced to sets.
#pragma once

#include <compare>
#include <cstddef>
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

/// Greater is better. Equal gains are settled by the sets, so that the best choice does not
/// depend on the order of the search.
struct Choice {
  Gain gain = 0;
  LampSet lit = 0;

  friend auto operator<=>(const Choice&, const Choice&) = default;
};

/// A part of the search: some lamps are lit, some are open to choice, and the rest stay dark.
struct Branch {
  Choice chosen;
  LampSet open = 0;
  std::int32_t removals = 0;      // What is left of them.
  std::vector<Cluster> clusters;  // Those still in place, with only the open lamps that they hide.
};

/// The sets of lamps that at most `removals` of the shadows meet.
[[nodiscard]] Branch every_choice(std::vector<LampSet> shadows, std::size_t lamps,
                                  std::int32_t removals);

/// The best choice of a branch, on one thread. Gains must be positive, and the search is quickest
/// if they rise with the index.
[[nodiscard]] Choice choose_lamps(Branch whole, std::span<const Gain> gains, const Budget& budget);

}  // namespace quod::light
