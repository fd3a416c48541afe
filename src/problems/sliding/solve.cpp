#include <optional>

#include "problems/sliding/search.hpp"
#include "quod/sliding.hpp"

namespace quod::sliding {

Solution solve(const Instance& puzzle, const Budget& budget) {
  const std::optional<Route> route = shortest_route(puzzle, Detail::count, budget);
  return route ? Solution{.length = route->moves} : Solution{};
}

}  // namespace quod::sliding
