// The surface as seen from its lattice points. Any number of squares may share an edge or a point.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/solving/limits.hpp"
#include "problems/cubic/solid.hpp"
#include "quod/cubic.hpp"

namespace quod::cubic {

/// A lattice point of the box, by its place in the order of for_each_point.
using Vertex = std::int32_t;

/// An index into unit_steps, and a set of those as bits.
using Direction = std::uint8_t;
using Directions = unsigned;

inline constexpr Direction direction_count = 6;

constexpr Direction opposite(Direction direction) {
  return static_cast<Direction>(direction ^ 1U);
}

template <typename Visit>
void for_each_direction(Directions set, const Visit& visit) {
  for (; set != 0; set &= set - 1) {
    visit(static_cast<Direction>(std::countr_zero(set)));
  }
}

/// What the surface looks like round a lattice point.
struct Star {
  /// For the edge in each direction: the directions in which exposed squares leave that edge.
  std::array<std::uint8_t, direction_count> squares_on{};
  /// The directions of the edges that have any.
  std::uint8_t edges = 0;
  /// Three squares make a cone, which a shortest path avoids, and four unfold flat.
  /// Only more, at a saddle or a pinch, can make it bend.
  bool can_bend = false;
};

constexpr Star star_of(unsigned octants) {
  Star star;
  int squares = 0;
  for (unsigned edge = 0; edge < direction_count; ++edge) {
    for (unsigned away = 0; away < edge / 2 * 2; ++away) {
      const unsigned below = ((edge % 2) << (edge / 2)) | ((away % 2) << (away / 2));
      const unsigned above = below | (1U << (3 - (edge / 2) - (away / 2)));
      if ((((octants >> below) ^ (octants >> above)) & 1U) != 0) {
        star.squares_on[edge] |= static_cast<std::uint8_t>(1U << away);
        star.squares_on[away] |= static_cast<std::uint8_t>(1U << edge);
        star.edges |= static_cast<std::uint8_t>((1U << edge) | (1U << away));
        ++squares;
      }
    }
  }
  star.can_bend = squares > 4;
  return star;
}

inline constexpr std::array<Star, 256> stars = [] {
  std::array<Star, 256> all{};
  for (unsigned octants = 0; octants < all.size(); ++octants) {
    all[octants] = star_of(octants);
  }
  return all;
}();

class Surface {
 public:
  Surface(const Instance& colony, Pacer& pacer);

  [[nodiscard]] std::size_t size() const { return octants_.size(); }
  [[nodiscard]] Vertex vertex(Point point) const { return index_of(point, span_); }
  [[nodiscard]] Point point(Vertex vertex) const {
    return {vertex % span_, vertex / span_ % span_, vertex / span_ / span_};
  }

  /// The edge in that direction must lie in the box.
  [[nodiscard]] Vertex neighbour(Vertex vertex, Direction direction) const {
    return vertex + strides_[direction];
  }

  [[nodiscard]] const Star& star(Vertex vertex) const { return stars[octants_[vertex]]; }

 private:
  int span_;  // Lattice points along one side.
  std::array<Vertex, direction_count> strides_{};
  std::vector<Octants> octants_;
};

}  // namespace quod::cubic
