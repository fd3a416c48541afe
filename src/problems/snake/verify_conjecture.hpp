#pragma once

#include <span>

#include "families/paths/encoding.hpp"
#include "quod/snake.hpp"

namespace quod::snake {

/// That the snake has a solution other than `known`, which is one of its solutions or empty.
[[nodiscard]] numbered::Conjecture conjecture_of(const Instance& snake,
                                                 std::span<const Cell> known);

}  // namespace quod::snake
