#include "problems/cubic/surface.hpp"

namespace quod::cubic {

Surface::Surface(const Instance& colony, Pacer& pacer)
    : span_{colony.side + 1}, octants_(volume(span_)) {
  for (Direction direction = 0; direction < direction_count; ++direction) {
    strides_[direction] = vertex(unit_steps[direction]);
  }
  for_each_point(colony.side, [&](Point cube) {
    pacer.tick();
    const unsigned present = colony.cubes[index_of(cube, colony.side)] ? 0x80 : 0;
    // Seen from each of its corners, a cube lies in the opposite octant.
    for_each_point(2, [&](Point corner) {
      octants_[vertex(cube + corner)] |= static_cast<Octants>(present >> index_of(corner, 2));
    });
  });
}

}  // namespace quod::cubic
