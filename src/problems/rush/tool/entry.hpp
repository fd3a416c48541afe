// The parts of the problem that the command and the tests use, but the library does not publish.
#pragma once

#include "core/contract/entry.hpp"
#include "core/contract/reducer.hpp"
#include "quod/rush.hpp"

namespace quod::rush {

const Entry& entry();

/// Breadth-first search over boards as text, with no pruning.
Solution brute(const Instance& puzzle);

Generator<Instance> generator();
void shrink(Reducer<Instance>& reducer);

Explanation explain(const Instance& puzzle, const Solution& solution);
Scene draw(const Instance& puzzle, const Solution& solution);
Scene draw_unsolved(const Instance& puzzle);

}  // namespace quod::rush
