// Takes the place of solve.cpp in a bundle, which has only the plain search.
#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "core/solving/preconditions.hpp"
#include "problems/snake/rules.hpp"
#include "problems/snake/search.hpp"
#include "quod/snake.hpp"

namespace quod::snake {

inline Solution solve(const Instance& snake, const Budget& budget) {
  require_valid(snake);
  require(free_ends(snake) == 2 && snake.question == Question::solve,
          "this bundle finds only a path with free ends; `quod solve` takes the options");
  constexpr std::uint64_t no_bound = std::numeric_limits<std::uint64_t>::max();
  return solution_of(search_path(snake.board, no_bound, budget).value_or(std::vector<Cell>{}));
}

}  // namespace quod::snake
