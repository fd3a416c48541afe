#include "problems/sliding/walks.hpp"

#include <algorithm>

namespace quod::sliding {
namespace {

constexpr std::uint64_t king_bits = 0x0000'0018'1800'0000;
constexpr std::array<std::uint64_t, 4> side_bits{0x0000'0000'0018'0000, 0x0000'0020'2000'0000,
                                                 0x0000'1800'0000'0000, 0x0000'0004'0400'0000};
constexpr std::uint64_t first_column = 0x0101'0101'0101'0101;
constexpr std::uint64_t last_column = first_column << 7U;

/// Of the negative depths, only that one is odd.
constexpr Steps all_bits_if_unreached(Steps depth) {
  return (depth >> 31U) & -(depth & 1);
}

}  // namespace

NearbyWalks::NearbyWalks(const Terrain& terrain, State from) : from_{from.open} {
  const std::uint64_t free = terrain.window(from.king) & ~king_bits;
  std::uint64_t reached = side_bits[from.open];
  for (std::uint64_t& covered : covered_) {
    covered = reached;
    reached |= free & (((reached << 1U) & ~first_column) | ((reached >> 1U) & ~last_column) |
                       (reached << 8U) | (reached >> 8U));
  }
}

WalkBound NearbyWalks::to(Side side) const {
  // Leaving the window wastes three steps out and three back, on top of the way along the king to
  // the nearer target. No shorter walk can gain from it.
  const Steps trusted = side == opposite(from_) ? longest : 8;
  Steps walk = clear_walk(from_, side);
  for (Steps steps = walk; steps <= trusted; ++steps) {
    // No branch, since it could not be predicted.
    walk += (side_bits[side] & ~covered_[steps]) != 0 ? 1 : 0;
  }
  return {.at_least = std::min(walk, trusted), .exact = walk <= trusted};
}

Flood::Flood(const Terrain& terrain, Pacer& pacer)
    : terrain_{&terrain}, pacer_{&pacer}, depths_(terrain.size()), visited_(terrain.size()) {
  for (Spot spot = 0; spot < terrain.size(); ++spot) {
    depths_[spot] = terrain.is_wall(spot) ? blocked : unreached;
  }
}

void Flood::start(Spot king, std::span<const Spot> sources) {
  for (const Spot spot : std::span{visited_}.first(end_)) {
    depths_[spot] = unreached;
  }
  end_ = 0;
  for (const Spot spot : terrain_->quarters(king)) {
    depths_[spot] = blocked;
    visited_[end_++] = spot;
  }
  front_ = end_;
  for (const Spot spot : sources) {
    depths_[spot] = 0;
    visited_[end_++] = spot;
  }
}

// One loop serves all depths: in a corridor, a branch at the end of each could not be predicted.
std::optional<Steps> Flood::cover(SpotPair targets, Steps limit) {
  constexpr std::size_t spots_per_tick = 1024;
  Steps* const depths = depths_.data();
  Spot* const visited = visited_.data();
  const Spot down = terrain_->step(bottom);
  std::size_t front = front_;
  std::size_t end = end_;
  const auto is_covered = [&] { return (depths[targets[0]] | depths[targets[1]]) >= 0; };
  for (; !is_covered() && front < end && depths[visited[front]] < limit; ++front) {
    const Spot spot = visited[front];
    const Steps rise = depths[spot] + 1 - unreached;
    const std::array next{spot - down, spot - 1, spot + 1, spot + down};
    const std::array found{depths[next[0]], depths[next[1]], depths[next[2]], depths[next[3]]};
    for (std::size_t side = 0; side < next.size(); ++side) {
      // Written without a branch, which scattered walls would make unpredictable.
      const Steps fresh = all_bits_if_unreached(found[side]);
      depths[next[side]] = found[side] + (fresh & rise);
      visited[end] = next[side];
      end += static_cast<std::size_t>(fresh & 1);
    }
    if (front % spots_per_tick == 0) {
      pacer_->tick(spots_per_tick);
    }
  }
  front_ = front;
  end_ = end;
  return is_covered() ? std::optional{std::max(depth(targets[0]), depth(targets[1]))}
                      : std::nullopt;
}

}  // namespace quod::sliding
