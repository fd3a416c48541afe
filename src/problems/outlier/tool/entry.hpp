// The parts of the problem that the command and the tests use, but the library does not publish.
#pragma once

#include "core/contract/entry.hpp"
#include "core/contract/reducer.hpp"
#include "quod/outlier.hpp"

namespace quod::outlier {

const Entry& entry();

/// Leaves out each value in turn, and names the one without which the rest fit best. O(values^3).
Solution brute(const Instance& samples);

Generator<Instance> generator();
void shrink(Reducer<Instance>& reducer);

Explanation explain(const Instance& samples, const Solution& solution);
Scene draw(const Instance& samples, const Solution& solution);

}  // namespace quod::outlier
