// The parts of the problem that the command and the tests use, but the library does not publish.
#pragma once

#include "core/contract/entry.hpp"
#include "core/contract/reducer.hpp"
#include "quod/zip.hpp"

namespace quod::zip {

const Entry& entry();

/// Tries every walk. Exponential.
Solution brute(const Instance& puzzle);

/// Every shape gives a puzzle with exactly one solution.
Generator<Instance> generator();
void shrink(Reducer<Instance>& reducer);

Explanation explain(const Instance& puzzle, const Solution& solution);
Scene draw(const Instance& puzzle, const Solution& solution);
Scene draw_unsolved(const Instance& puzzle);

}  // namespace quod::zip
