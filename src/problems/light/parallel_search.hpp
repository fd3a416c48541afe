// The search for the best lamps, on several threads.
#pragma once

#include <cstddef>
#include <span>

#include "problems/light/choice.hpp"

namespace quod::light {

/// A few milliseconds of work. Longer rounds wake threads less often, but share work and bounds
/// later. The first round runs on one thread.
inline constexpr std::size_t branches_per_round = 256;

/// What choose_lamps returns. The budget's threads join in if the search proves long.
[[nodiscard]] Choice choose_lamps_in_parallel(Branch whole, std::span<const Gain> gains,
                                              const Budget& budget);

}  // namespace quod::light
