// The parts of the problem that the command and the tests use, but the library does not publish.
#pragma once

#include "core/contract/entry.hpp"
#include "core/contract/reducer.hpp"
#include "quod/weights.hpp"

namespace quod::weights {

const Entry& entry();

/// Works out each question afresh from the measurements before it. O(N M^2 log N).
Solution brute(const Instance& log);

Generator<Instance> generator();
void shrink(Reducer<Instance>& reducer);

Explanation explain(const Instance& log, const Solution& solution);
Scene draw(const Instance& log, const Solution& solution);

}  // namespace quod::weights
