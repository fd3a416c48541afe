// The parts of the problem that the command and the tests use, but the library does not publish.
#pragma once

#include "core/contract/entry.hpp"
#include "core/contract/reducer.hpp"
#include "quod/cubic.hpp"

namespace quod::cubic {

const Entry& entry();

/// The shortest path that crosses edges only at fractions with at most this denominator.
Solution brute_over_fractions(const Instance& colony, int largest_denominator);

/// Sevenths are fine enough for the contest's box. It refuses a larger one.
Solution brute(const Instance& colony);

Generator<Instance> generator();
void shrink(Reducer<Instance>& reducer);

Explanation explain(const Instance& colony, const Solution& solution);
Scene draw(const Instance& colony, const Solution& solution);

}  // namespace quod::cubic
