#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "problems/sliding/rules.hpp"
#include "problems/sliding/terrain.hpp"
#include "quod/sliding.hpp"

namespace quod::sliding {

enum class Detail : std::uint8_t { count, pushes };

struct Route {
  Moves moves = 0;
  /// The king's own moves, if they were asked for.
  std::vector<Side> pushes{};
};

/// Empty if the king cannot reach the corner. Throws InvalidInstance or OutOfBudget.
std::optional<Route> shortest_route(const Instance& puzzle, Detail detail, const Budget& budget);

}  // namespace quod::sliding
