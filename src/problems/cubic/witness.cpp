// Follows each piece of the route over the surface, to find where it crosses the edges.
#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <iterator>
#include <numeric>
#include <set>
#include <stdexcept>
#include <tuple>
#include <utility>
#include <vector>

#include "core/solving/limits.hpp"
#include "problems/cubic/route.hpp"
#include "problems/cubic/rules.hpp"
#include "problems/cubic/surface.hpp"
#include "quod/cubic.hpp"

namespace quod::cubic {
namespace {

/// A square that a ray enters, placed as a Wedge places it.
struct CrossedSquare {
  Vertex corner = 0;
  Direction along = 0;
  Direction across = 0;
  Offset cell;
  std::size_t previous = 0;
};

/// Whether the piece has enough squares left to get from this one to its end, even through the air.
bool can_reach_end(const Piece& piece, const CrossedSquare& square, const Surface& surface) {
  const Point corner = surface.point(square.corner);
  return std::abs(corner.x - piece.to.x) + std::abs(corner.y - piece.to.y) +
             std::abs(corner.z - piece.to.z) <=
         (piece.legs.along - square.cell.along) + (piece.legs.across - square.cell.across);
}

/// The squares that the piece crosses, last first. The ray may fork at every pinched edge, and in a
/// sponge many forks lead to its end, so the search goes depth first.
std::vector<CrossedSquare> squares_crossed_by(const Piece& piece, const Surface& surface,
                                              Pacer& pacer) {
  std::vector<CrossedSquare> tried;
  const Vertex start = surface.vertex(piece.from);
  for (Direction along = 0; along < direction_count; ++along) {
    for_each_direction(surface.star(start).squares_on[along], [&](Direction across) {
      tried.push_back({.corner = start, .along = along, .across = across, .cell = {}});
    });
  }
  std::set<std::tuple<std::int32_t, Vertex, Direction, Direction>> seen;
  std::vector<std::size_t> waiting(tried.size());
  std::iota(waiting.rbegin(), waiting.rend(), std::size_t{0});
  while (!waiting.empty()) {
    const std::size_t index = waiting.back();
    waiting.pop_back();
    pacer.tick(32);
    CrossedSquare next = tried[index];
    const Offset far{next.cell.along + 1, next.cell.across + 1};
    if (far == piece.legs) {
      const Vertex end = surface.neighbour(surface.neighbour(next.corner, next.along), next.across);
      if (end != surface.vertex(piece.to)) {
        continue;
      }
      std::vector<CrossedSquare> squares{next};
      while (squares.back().cell != Offset{}) {
        squares.push_back(tried[squares.back().previous]);
      }
      return squares;
    }
    const bool steeper = is_flatter(far, piece.legs);
    Direction& folding = steeper ? next.across : next.along;
    const Direction edge = steeper ? next.along : next.across;
    ++(steeper ? next.cell.across : next.cell.along);
    next.corner = surface.neighbour(next.corner, folding);
    next.previous = index;
    if (!can_reach_end(piece, next, surface)) {
      continue;
    }
    const Directions onward =
        surface.star(next.corner).squares_on[edge] & ~(1U << opposite(folding));
    const std::ptrdiff_t older = std::ssize(waiting);
    for_each_direction(onward, [&](Direction direction) {
      folding = direction;
      if (seen.emplace(far.along + far.across, next.corner, next.along, next.across).second) {
        waiting.push_back(tried.size());
        tried.push_back(next);
      }
    });
    std::reverse(waiting.begin() + older, waiting.end());  // The lowest direction goes first.
  }
  throw std::logic_error{"a piece of the route does not lead to its end"};
}

/// The point that lies a fraction of a step from the corner, in lowest terms.
RationalPoint beyond(Point corner, Point step, std::int64_t numerator, std::int64_t denominator) {
  const std::int64_t common = std::gcd(numerator, denominator);
  const auto part = [&](int Point::* axis) {
    return ((corner.*axis * denominator) + (step.*axis * numerator)) / common;
  };
  return {{part(&Point::x), part(&Point::y), part(&Point::z)}, denominator / common};
}

RationalPoint exactly(Point point) {
  return {.numerators = {point.x, point.y, point.z}};
}

void add_crossings(const Piece& piece, const Surface& surface, Pacer& pacer, Witness& witness) {
  const std::vector<CrossedSquare> squares = squares_crossed_by(piece, surface, pacer);
  const std::int64_t along = piece.legs.along;
  const std::int64_t across = piece.legs.across;
  for (std::size_t index = squares.size() - 1; index > 0; --index) {
    const CrossedSquare& entered = squares[index - 1];
    const Point corner = surface.point(entered.corner);
    const std::int64_t rise = (entered.cell.along * across) - (entered.cell.across * along);
    // At a lattice point the ray enters two squares at once, and the first gives the point.
    if (entered.cell.along != squares[index].cell.along) {
      witness.path.push_back(beyond(corner, unit_steps[entered.across], rise, along));
    } else if (rise != 0) {
      witness.path.push_back(beyond(corner, unit_steps[entered.along], -rise, across));
    }
  }
}

}  // namespace

Solution solve_with_witness(const Instance& colony, const Budget& budget) {
  require_valid(colony);
  const auto route = shortest_route(colony, budget);
  if (!route) {
    return {};
  }
  Pacer pacer{budget};
  const Surface surface{colony, pacer};
  double length = 0;
  Witness witness{.path = {exactly(colony.from)}};
  for (const Piece& piece : *route) {
    length += std::sqrt(squared_length(piece.legs.along, piece.legs.across));
    if (piece.legs.along > 0 && piece.legs.across > 0) {
      add_crossings(piece, surface, pacer, witness);
    }
    witness.path.push_back(exactly(piece.to));
    require_memory(budget, witness.path.capacity() * sizeof(RationalPoint));
  }
  return {.length = length, .witness = std::move(witness)};
}

}  // namespace quod::cubic
