// The parts of the problem that the command and the tests use, but the library does not publish.
#pragma once

#include <string>

#include "core/contract/entry.hpp"
#include "core/contract/reducer.hpp"
#include "quod/blocks.hpp"

namespace quod::blocks {

const Entry& entry();

/// Breadth-first search over whole pictures. It shares nothing with the engines.
Solution brute(const Instance& puzzle);

/// Every shape gives a puzzle that can be solved.
Generator<Instance> generator();
void shrink(Reducer<Instance>& reducer);

Explanation explain(const Instance& puzzle, const Solution& solution);
Scene draw(const Instance& puzzle, const Solution& solution);
Scene draw_unsolved(const Instance& puzzle);

/// The sentence that says what the metric counts.
std::string metric_in_words(Metric metric);

}  // namespace quod::blocks
