#include "problems/cubic/surface.hpp"

#include <algorithm>

namespace quod::cubic {

Surface::Surface(const Instance& colony, Pacer& pacer)
    : span_{colony.side + 1}, octants_(volume(span_)) {
  for (Direction direction = 0; direction < direction_count; ++direction) {
    strides_[direction] = vertex(unit_steps[direction]);
  }
  std::vector<Octants> row(colony.side);
  auto cube = colony.cubes.begin();
  for (int line = 0; line < colony.side * colony.side; ++line) {
    pacer.tick(row.size());
    for (Octants& present : row) {
      present = *cube++ ? 0xFF : 0;
    }
    // Seen from each of its corners, a cube lies in the opposite octant.
    for_each_point(2, [&](Point corner) {
      const auto bit = static_cast<Octants>(0x80U >> index_of(corner, 2));
      const auto points =
          octants_.begin() + vertex(Point{0, line % colony.side, line / colony.side} + corner);
      std::transform(row.begin(), row.end(), points, points, [bit](Octants present, Octants known) {
        return static_cast<Octants>(known | (present & bit));
      });
    });
  }
}

}  // namespace quod::cubic
