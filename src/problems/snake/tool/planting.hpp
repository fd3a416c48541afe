#pragma once

#include "core/solving/random.hpp"
#include "quod/snake.hpp"

namespace quod::snake {

/// The cells of one long random path through the pattern's body, or `start` alone if the pattern
/// has none. Linear.
Grid<Square> plant_path(Grid<Square> pattern, Cell start, Random& random);

}  // namespace quod::snake
