// Recovering solutions from a sweep.
#pragma once

#include <cstddef>
#include <vector>

#include "search/path_count/meter.hpp"
#include "search/path_count/metered_array.hpp"
#include "search/path_count/plan.hpp"
#include "search/path_count/state.hpp"

namespace quod::frontier {

/// Up to `most` distinct solutions, each as the exits at every step. The plan must have a step.
/// Of n layers only about 2 sqrt(n) are held at once: the others are swept again when needed.
[[nodiscard]] std::vector<MeteredArray<Exits>> trace_solutions(const Plan& plan, std::size_t most,
                                                               Meter& meter);

}  // namespace quod::frontier
