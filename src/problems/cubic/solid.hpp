// Plain questions about the cubes of an instance.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "quod/cubic.hpp"

namespace quod::cubic {

constexpr Point operator+(Point one, Point other) {
  return {one.x + other.x, one.y + other.y, one.z + other.z};
}

/// Direction 2a goes down axis a, and direction 2a + 1 goes up it.
inline constexpr std::array<Point, 6> unit_steps{
    {{-1, 0, 0}, {1, 0, 0}, {0, -1, 0}, {0, 1, 0}, {0, 0, -1}, {0, 0, 1}}};

constexpr std::size_t volume(int side) {
  const auto length = static_cast<std::size_t>(side);
  return length * length * length;
}

/// Calls visit(point) for all coordinates from 0 to count - 1, with x changing fastest.
template <typename Visit>
void for_each_point(int count, const Visit& visit) {
  for (int z = 0; z < count; ++z) {
    for (int y = 0; y < count; ++y) {
      for (int x = 0; x < count; ++x) {
        visit(Point{x, y, z});
      }
    }
  }
}

/// The point's place in the order of for_each_point.
constexpr int index_of(Point point, int count) {
  return (((point.z * count) + point.y) * count) + point.x;
}

constexpr bool is_cell(Point cube, int side) {
  return cube.x >= 0 && cube.x < side && cube.y >= 0 && cube.y < side && cube.z >= 0 &&
         cube.z < side;
}

/// All is empty outside the box.
inline bool has_cube(const Instance& colony, Point cube) {
  return is_cell(cube, colony.side) && colony.cubes[index_of(cube, colony.side)];
}

/// The eight cells round a lattice point. Bit a of an octant's number says that it lies up axis a.
using Octants = std::uint8_t;

[[nodiscard]] Octants octants_at(const Instance& colony, Point point);
[[nodiscard]] bool on_surface(const Instance& colony, Point point);

/// The cubes of the first largest piece that is joined face to face.
[[nodiscard]] std::vector<bool> largest_piece(const Instance& colony);

/// Whether it is the one solid that the contest rules out.
[[nodiscard]] bool lacks_only_the_centre(const Instance& colony);

}  // namespace quod::cubic
