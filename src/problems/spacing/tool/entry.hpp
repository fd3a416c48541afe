// The parts of the problem that the command and the tests use, but the library does not publish.
#pragma once

#include "core/contract/entry.hpp"
#include "core/contract/reducer.hpp"
#include "quod/spacing.hpp"

namespace quod::spacing {

const Entry& entry();

/// Tries every line. O(words * words per line).
Solution brute(const Instance& text);

Generator<Instance> generator();
void shrink(Reducer<Instance>& reducer);

Explanation explain(const Instance& text, const Solution& solution);
Scene draw(const Instance& text, const Solution& solution);

}  // namespace quod::spacing
