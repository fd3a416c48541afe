// The parts of the problem that the command and the tests use, but the library does not publish.
#pragma once

#include "core/contract/entry.hpp"
#include "core/contract/reducer.hpp"
#include "quod/stylish.hpp"

namespace quod::stylish {

const Entry& entry();

/// Tries all 8000 styles on every line.
Solution brute(const Instance& programs);

Generator<Instance> generator();
void shrink(Reducer<Instance>& reducer);

Explanation explain(const Instance& programs, const Solution& solution);
Scene draw(const Instance& programs, const Solution& solution);

}  // namespace quod::stylish
