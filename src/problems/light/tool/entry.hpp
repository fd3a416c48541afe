// The parts of the problem that the command and the tests use, but the library does not publish.
#pragma once

#include "core/contract/entry.hpp"
#include "core/contract/reducer.hpp"
#include "quod/light.hpp"

namespace quod::light {

const Entry& entry();

/// Tries every set of lamps. O(2^lamps * balloons).
Solution brute(const Instance& scene);

Generator<Instance> generator();
void shrink(Reducer<Instance>& reducer);

Explanation explain(const Instance& scene, const Solution& solution);
Scene draw(const Instance& scene, const Solution& solution);

}  // namespace quod::light
