// The two halves of solve, which the witness needs separately.
#pragma once

#include <span>
#include <vector>

#include "problems/light/choice.hpp"
#include "quod/light.hpp"

namespace quod::light {

using Chooser = Choice (*)(Branch whole, std::span<const Gain> gains, const Budget& budget);

/// The lamps that shine on the target after the best removals, dimmest first.
[[nodiscard]] std::vector<Lamp> best_lamps(const Instance& scene, Chooser choose,
                                           const Budget& budget);

[[nodiscard]] double total_illumination(std::span<const Lamp> lamps, Point target);

}  // namespace quod::light
