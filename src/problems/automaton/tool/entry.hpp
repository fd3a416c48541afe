// The parts of the problem that the command and the tests use, but the library does not publish.
#pragma once

#include "core/contract/entry.hpp"
#include "core/contract/reducer.hpp"
#include "quod/automaton.hpp"

namespace quod::automaton {

const Entry& entry();

/// Squares the step matrix. O(cells^3 * log steps).
Solution brute(const Instance& row);

Generator<Instance> generator();
void shrink(Reducer<Instance>& reducer);

Explanation explain(const Instance& row, const Solution& solution);
Scene draw(const Instance& row, const Solution& solution);

}  // namespace quod::automaton
