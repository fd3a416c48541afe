// The parts of the problem that the command and the tests use, but the library does not publish.
#pragma once

#include "core/contract/entry.hpp"
#include "core/contract/reducer.hpp"
#include "quod/sliding.hpp"

namespace quod::sliding {

const Entry& entry();

/// Searches whole positions, one move at a time. O(n^3) for n squares.
Solution brute(const Instance& puzzle);

Generator<Instance> generator();
void shrink(Reducer<Instance>& reducer);

Explanation explain(const Instance& puzzle, const Solution& solution);
Scene draw(const Instance& puzzle, const Solution& solution);

}  // namespace quod::sliding
