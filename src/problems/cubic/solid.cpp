#include "problems/cubic/solid.hpp"

#include <algorithm>
#include <utility>

namespace quod::cubic {

Octants octants_at(const Instance& colony, Point point) {
  unsigned octants = 0;
  for_each_point(2, [&](Point octant) {
    if (has_cube(colony, point + octant + Point{-1, -1, -1})) {
      octants |= 1U << index_of(octant, 2);
    }
  });
  return static_cast<Octants>(octants);
}

bool on_surface(const Instance& colony, Point point) {
  const Octants octants = octants_at(colony, point);
  return octants != 0 && octants != 0xFF;
}

std::vector<bool> largest_piece(const Instance& colony) {
  std::vector<bool> seen(colony.cubes.size());
  std::vector<Point> largest;
  std::vector<Point> piece;
  const auto take = [&](Point cube) {
    if (has_cube(colony, cube) && !seen[index_of(cube, colony.side)]) {
      seen[index_of(cube, colony.side)] = true;
      piece.push_back(cube);
    }
  };
  for_each_point(colony.side, [&](Point start) {
    piece.clear();
    take(start);
    for (std::size_t done = 0; done < piece.size();) {
      const Point cube = piece[done++];
      for (const Point step : unit_steps) {
        take(cube + step);
      }
    }
    if (piece.size() > largest.size()) {
      std::swap(piece, largest);
    }
  });
  std::vector<bool> cubes(colony.cubes.size());
  for (const Point cube : largest) {
    cubes[index_of(cube, colony.side)] = true;
  }
  return cubes;
}

bool lacks_only_the_centre(const Instance& colony) {
  return colony.side == 3 && !has_cube(colony, {1, 1, 1}) &&
         std::count(colony.cubes.begin(), colony.cubes.end(), false) == 1;
}

}  // namespace quod::cubic
