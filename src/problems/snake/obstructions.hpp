// Finds reasons why a board has no path.
#pragma once

#include <optional>

#include "quod/budget.hpp"
#include "quod/snake.hpp"

namespace quod::snake {

/// The tests that take linear time. The instance must be valid.
std::optional<Witness> plain_obstruction(const Instance& snake, const Budget& budget);

/// Tries sets of two or more cut cells, for a bounded amount of work.
std::optional<Witness> wide_cut(const Instance& snake, const Budget& budget);

}  // namespace quod::snake
