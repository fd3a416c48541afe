// The parts of the problem that the command and the tests use, but the library does not publish.
#pragma once

#include "core/contract/entry.hpp"
#include "core/contract/reducer.hpp"
#include "problems/capture/tool/position.hpp"
#include "problems/capture/rules.hpp"
#include "quod/capture.hpp"

namespace quod::capture {

const Entry& entry();

/// Plays every set of K empty points. O(points^(K+1)).
Solution brute(const Instance& position);

Generator<Position> generator(Edition edition);
void shrink(Reducer<Position>& reducer);

Explanation explain(const Position& position, const Solution& solution);
Scene draw(const Position& position, const Solution& solution);

}  // namespace quod::capture
