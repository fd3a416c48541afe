#include <cmath>

#include "problems/cubic/route.hpp"
#include "problems/cubic/rules.hpp"
#include "quod/cubic.hpp"

namespace quod::cubic {

Solution solve(const Instance& colony, const Budget& budget) {
  require_valid(colony);
  const auto route = shortest_route(colony, budget);
  if (!route) {
    return {};
  }
  double length = 0;
  for (const Piece& piece : *route) {
    length += std::sqrt(squared_length(piece.legs.along, piece.legs.across));
  }
  return {.length = length};
}

}  // namespace quod::cubic
