// The parts of the problem that the command and the tests use, but the library does not publish.
#pragma once

#include "core/contract/entry.hpp"
#include "core/contract/reducer.hpp"
#include "quod/snake.hpp"

namespace quod::snake {

const Entry& entry();

/// Extends every path from every cell, with no pruning.
Solution brute(const Instance& snake);

Generator<Instance> generator();
void shrink(Reducer<Instance>& reducer);

Explanation explain(const Instance& snake, const Solution& solution);
Scene draw(const Instance& snake, const Solution& solution);

}  // namespace quod::snake
