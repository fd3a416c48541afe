#pragma once

#include <vector>

#include "quod/snake.hpp"

namespace quod::snake {

struct Step {
  Cell from;
  Cell to;
};

/// A cycle's last step leads back to its first cell.
std::vector<Step> steps_of(const std::vector<Cell>& path, bool cycle);

/// The steps of one solution that the other takes in neither direction. Both must be valid.
std::vector<Step> steps_only_in(const std::vector<Cell>& path, const std::vector<Cell>& other,
                                const Instance& snake);

}  // namespace quod::snake
