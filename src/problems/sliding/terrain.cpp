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
    for (const Spot earlier : {spot - 1, spot + up - 1, spot + up, spot + up + 1}) {
      if (earlier >= 0 && group_[earlier] != no_group) {
        const Spot other = root_of(earlier);
        group_[std::max(root, other)] = std::min(root, other);
        root = std::min(root, other);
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
  if (std::ranges::any_of(terrain.quarters(corner),
                          [&](Spot spot) { return terrain.is_wall(spot); })) {
    return pushes;
  }
  pushes[corner] = 0;
  std::vector<Spot> queue{corner};
  queue.reserve(pushes.size());
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const Spot king = queue[head];
    for (const Side side : all_sides) {
      const Spot next = king + terrain.step(side);
      if (pushes[next] == unreached && terrain.walls_along(king, side) == 0) {
        pushes[next] = pushes[king] + 1;
        queue.push_back(next);
      }
    }
    pacer.tick();
  }
  return pushes;
}

}  // namespace quod::sliding
