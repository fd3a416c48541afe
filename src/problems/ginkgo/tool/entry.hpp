// The parts of the problem that the command and the tests use, but the library does not publish.
#pragma once

#include "core/contract/entry.hpp"
#include "core/contract/reducer.hpp"
#include "quod/ginkgo.hpp"

namespace quod::ginkgo {

const Entry& entry();

/// Counts the divisors, for parts that fit 30 bits. O(norm).
Solution brute(const Instance& number);

Generator<Instance> generator();
void shrink(Reducer<Instance>& reducer);

Explanation explain(const Instance& number, const Solution& solution);
Scene draw(const Instance& number, const Solution& solution);

}  // namespace quod::ginkgo
