// Takes the place of solve.cpp in a bundle, which answers only the contest's question.
#pragma once

#include "core/solving/preconditions.hpp"
#include "problems/capture/rules.hpp"
#include "problems/capture/two_stones.hpp"
#include "quod/capture.hpp"

namespace quod::capture {

inline Solution solve(const Instance& position, const Budget& budget) {
  require_valid(position, budget);
  require(position.stones == contest_stones,
          "this bundle plays only two stones; `quod solve` takes the options");
  return {.captured = best_with_two_stones(position.board, budget)};
}

}  // namespace quod::capture
