// The problem's limits, and the preconditions that follow from them.
#pragma once

#include <cstddef>

#include "core/field.hpp"
#include "quod/snake.hpp"

namespace quod::snake {

inline constexpr Field height_field{"H", "the height", {1, 4}, {1, 5000}};
inline constexpr Field width_field{"W", "the width", {1, 4}, {1, 5000}};

std::size_t body_length(const Grid<Square>& board);

/// Throws InvalidInstance.
void require_valid(const Instance& snake);

}  // namespace quod::snake
