#include "problems/cubic/rules.hpp"

#include <string_view>

#include "core/solving/preconditions.hpp"
#include "problems/cubic/solid.hpp"

namespace quod::cubic {
namespace {

void require_on_surface(const Instance& colony, Point point, std::string_view which) {
  const Range box{0, colony.side};
  const bool in_box = box.contains(point.x) && box.contains(point.y) && box.contains(point.z);
  require(in_box && on_surface(colony, point), "the ", which, " point (", point.x, ", ", point.y,
          ", ", point.z, ") is ",
          in_box ? "not on the surface" : concat("outside the box of side ", colony.side));
}

}  // namespace

void require_valid(const Instance& colony) {
  require_accepted(side_field, colony.side);
  require(colony.cubes.size() == volume(colony.side), "a box of side ", colony.side, " needs ",
          volume(colony.side), " cells, not ", colony.cubes.size());
  require_on_surface(colony, colony.from, "first");
  require_on_surface(colony, colony.to, "second");
}

// These imply that a path exists: in the contest's box, one piece without a sealed hole has a
// connected surface.
void require_guarantees(const Instance& colony) {
  require_valid(colony);
  require(colony.from != colony.to, "the two points must differ");
  require(largest_piece(colony) == colony.cubes, "the cubes must be joined face to face");
  require(!lacks_only_the_centre(colony), "the centre must not be the only missing cube");
}

}  // namespace quod::cubic
