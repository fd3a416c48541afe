#include "problems/sliding/terrain.hpp"

#include <algorithm>

namespace quod::sliding {

Terrain::Terrain(const Grid<Square>& board, Pacer& pacer)
    : stride_{stride_for(board)}, steps_{-stride_, 1, stride_, -1}, strips_(spots_for(board)) {
  Spot offset = -stride_ - 1;
  for (std::size_t index = 0; index < ring_.size(); ++index) {
    ring_[index] = offset;
    offset += step(turned(all_sides[index / 3], 1));
  }
  for (int row = 0; row < board.rows(); ++row) {
    unsigned strip = 0;
    for (int ahead = 0; ahead < board.columns() + 4; ++ahead) {
      const bool free = ahead < board.columns() && board[{row, ahead}] != Square::obstacle;
      strip = (strip >> 1U) | (free ? 0x80U : 0U);
      if (ahead >= 4) {
        strips_[spot_of({row, ahead - 4})] = static_cast<std::uint8_t>(strip);
      }
    }
    pacer.tick(board.columns());
  }
}

WallGroups::WallGroups(const Terrain& terrain, Pacer& pacer)
    : terrain_{&terrain}, group_(terrain.size(), no_group) {
  // A union-find forest in which every parent comes before its child.
  const auto root_of = [&](Spot spot) {
    while (group_[spot] != spot) {
      spot = group_[spot] = group_[group_[spot]];
    }
    return spot;
  };
  const Spot up = terrain.step(top);
  for (Spot spot = 0; spot < terrain.size(); ++spot) {
    pacer.tick();
    if (!terrain.is_wall(spot)) {
      continue;
    }
    Spot root = group_[spot] = spot;
    const auto join = [&](Spot earlier) {
      const bool is_wall = earlier >= 0 && group_[earlier] != no_group;
      if (is_wall) {
        const Spot other = root_of(earlier);
        group_[std::max(root, other)] = std::min(root, other);
        root = std::min(root, other);
      }
      return is_wall;
    };
    // A wall straight above touches the other three, and has been joined to them already.
    if (!join(spot + up)) {
      join(spot + up + 1);
      if (!join(spot - 1)) {
        join(spot + up - 1);
      }
    }
  }
  for (Spot& group : group_) {
    group = group == no_group ? no_group : group_[group];
  }
}

bool WallGroups::separate(State from, Side to) const {
  const int start = 3 * from.open;
  const int middle = start + (3 * ((to - from.open) & 3));
  for (int near = start + 3; near <= middle; ++near) {
    const Spot group = group_[terrain_->ring(from.king, near)];
    for (int far = middle + 3; group != no_group && far <= start + 12; ++far) {
      if (group == group_[terrain_->ring(from.king, far)]) {
        return true;
      }
    }
  }
  return false;
}

std::vector<Steps> pushes_to_corner(const Terrain& terrain, Pacer& pacer) {
  std::vector<Steps> pushes(terrain.size(), unreached);
  const Spot corner = terrain.spot_of({0, 0});
  if (!terrain.has_room_for_king(corner)) {
    return pushes;
  }
  pushes[corner] = 0;
  std::vector<Spot> queue(pushes.size());
  queue.front() = corner;
  for (std::size_t head = 0, end = 1; head < end; ++head) {
    const Spot king = queue[head];
    const Steps rise = pushes[king] + 1 - unreached;
    for (const Side side : all_sides) {
      // Written without a branch, which scattered walls would make unpredictable.
      const Spot next = king + terrain.step(side);
      const Steps fresh =
          (pushes[next] == unreached ? 1 : 0) & static_cast<Steps>(terrain.has_room_for_king(next));
      pushes[next] += -fresh & rise;
      queue[end] = next;
      end += fresh;
    }
    pacer.tick();
  }
  return pushes;
}

}  // namespace quod::sliding
