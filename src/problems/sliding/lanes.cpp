// The king blocks a lane completely. Every walk from behind it goes back to the lane's entrance,
// and then follows the first flood, so its length is the sum of two known parts.
#include "problems/sliding/lanes.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <optional>

namespace quod::sliding {
namespace {

/// The only way on, if the king is otherwise walled in and the way on does not touch the way back.
std::optional<Side> walled_exit(const Terrain& terrain, State state) {
  std::optional<Side> exit;
  for (const int quarter_turns : {1, 2, 3}) {
    const Side side = turned(state.open, quarter_turns);
    const int walls = terrain.walls_along(state.king, side);
    if (walls == 2) {
      continue;
    }
    const Spot inner_corner =
        terrain.corner_before(state.king, quarter_turns == 1 ? side : state.open);
    if (walls == 1 || exit || (quarter_turns != 2 && !terrain.is_wall(inner_corner))) {
      return std::nullopt;
    }
    exit = side;
  }
  return exit;
}

/// The same, but one push before or after a bend the king's side may touch the lane itself.
std::optional<Side> lane_exit(const Terrain& terrain, State state) {
  if (const std::optional<Side> exit = walled_exit(terrain, state)) {
    return exit;
  }
  const Side ahead = opposite(state.open);
  if (terrain.walls_along(state.king, ahead) != 0) {
    return std::nullopt;
  }
  for (const Side flank : {turned(ahead, 1), turned(ahead, 3)}) {
    int bends = 0;
    for (const Side way : {ahead, state.open}) {
      if (walled_exit(terrain, terrain.pushed(state.king, way)) == flank) {
        ++bends;
      }
    }
    if (terrain.walls_along(state.king, flank) + bends != 2) {
      return std::nullopt;
    }
  }
  return ahead;
}

/// The steps from the lane's entrance to each of the king's quarters, as it moves along.
class WayBack {
 public:
  explicit WayBack(Side entrance) {
    steps_.fill(2);
    steps_[entrance] = steps_[turned(entrance, 1)] = 1;
  }

  /// Returns the steps to the squares left open, in the order of Terrain::along.
  std::array<Steps, 2> push(Side toward) {
    Steps& front_first = steps_[toward];
    Steps& front_second = steps_[turned(toward, 1)];
    Steps& back_first = steps_[turned(toward, 2)];
    Steps& back_second = steps_[turned(toward, 3)];
    const std::array left_open{back_first, back_second};
    back_first = front_second++;
    back_second = front_first++;
    return left_open;
  }

 private:
  std::array<Steps, 4> steps_{};  // Clockwise from the top left quarter.
};

Steps walk_by_entrance(SpotPair open, std::array<Steps, 2> to_entrance, SpotPair targets,
                       const Flood& flood) {
  Steps walk = 0;
  for (const Spot target : targets) {
    Steps nearest = std::numeric_limits<Steps>::max();
    for (std::size_t index = 0; index < open.size(); ++index) {
      // If the two parts meet the entrance in different squares, one more step joins them. Then,
      // and only then, their sum has the wrong parity.
      const Steps parts = to_entrance[index] + flood.depth(target);
      nearest = std::min(nearest, parts + ((parts ^ open[index] ^ target) & 1));
    }
    walk = std::max(walk, nearest);
  }
  return walk;
}

}  // namespace

Advance advance(const Terrain& terrain, const Flood& flood, State from, Side toward, Pacer& pacer) {
  const auto [first, second] = terrain.along(from.king, toward);
  Advance done{.end = terrain.pushed(from.king, toward),
               .moves = push_cost(std::max(flood.depth(first), flood.depth(second)))};
  if (!walled_exit(terrain, from)) {
    return done;
  }
  WayBack way_back{from.open};
  while (done.end.king != terrain.spot_of({0, 0})) {
    const std::array<Steps, 2> to_entrance = way_back.push(opposite(done.end.open));
    const std::optional<Side> exit = lane_exit(terrain, done.end);
    if (!exit) {
      break;
    }
    const SpotPair targets = terrain.along(done.end.king, *exit);
    if (flood.depth(targets[0]) <= 0 || flood.depth(targets[1]) <= 0) {
      break;  // A closed lane has come round to its own entrance.
    }
    const SpotPair open = terrain.along(done.end.king, done.end.open);
    done.moves += push_cost(walk_by_entrance(open, to_entrance, targets, flood));
    done.end = terrain.pushed(done.end.king, *exit);
    pacer.tick();
  }
  return done;
}

std::vector<Side> pushes_along_lane(const Terrain& terrain, State from, Side toward, State end) {
  std::vector<Side> pushes{toward};
  State state = terrain.pushed(from.king, toward);
  while (state.king != end.king || state.open != end.open) {
    pushes.push_back(lane_exit(terrain, state).value());
    state = terrain.pushed(state.king, pushes.back());
  }
  return pushes;
}

}  // namespace quod::sliding
