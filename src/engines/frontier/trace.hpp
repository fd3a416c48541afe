// Recovering solutions from a sweep.
#pragma once

#include <cstddef>
#include <vector>

#include "engines/frontier/meter.hpp"
#include "engines/frontier/metered_array.hpp"
#include "engines/frontier/plan.hpp"
#include "engines/frontier/state.hpp"

namespace quod::frontier {

/// Up to `most` distinct solutions, each as the exits at every step. The plan must have a step.
/// Of n layers only about 2 sqrt(n) are held at once: the others are swept again when needed.
[[nodiscard]] std::vector<MeteredArray<Exits>> trace_solutions(const Plan& plan, std::size_t most,
                                                               Meter& meter);

}  // namespace quod::frontier
