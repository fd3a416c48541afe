// The parts of the problem that the command and the tests use, but the library does not publish.
#pragma once

#include "core/entry.hpp"
#include "quod/automaton.hpp"

namespace quod::automaton {

const Entry& entry();

/// Squares the step matrix. O(cells^3 * log steps).
Solution brute(const Instance& row);

Generator<Instance> generator();

}  // namespace quod::automaton
