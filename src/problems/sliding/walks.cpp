#include "problems/sliding/walks.hpp"

#include <algorithm>

namespace quod::sliding {
namespace {

constexpr std::uint64_t king_bits = 0x0000'0018'1800'0000;
constexpr std::array<std::uint64_t, 4> side_bits{0x0000'0000'0018'0000, 0x0000'0020'2000'0000,
                                                 0x0000'1800'0000'0000, 0x0000'0004'0400'0000};
constexpr std::uint64_t first_column = 0x0101'0101'0101'0101;
constexpr std::uint64_t last_column = first_column << 7U;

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
  front_depth_ = 0;
  for (const Spot spot : sources) {
    depths_[spot] = 0;
    visited_[end_++] = spot;
  }
}

std::optional<Steps> Flood::cover(SpotPair targets, Steps limit) {
  while (depth(targets[0]) < 0 || depth(targets[1]) < 0) {
    if (front_ == end_ || front_depth_ >= limit) {
      return std::nullopt;
    }
    spread_one_step();
  }
  return std::max(depth(targets[0]), depth(targets[1]));
}

void Flood::spread_one_step() {
  const Steps next_depth = ++front_depth_;
  const Spot down = terrain_->step(bottom);
  const std::size_t layer_end = end_;
  std::size_t end = end_;
  for (std::size_t index = front_; index < layer_end; ++index) {
    const Spot spot = visited_[index];
    for (const Spot next : {spot - down, spot - 1, spot + 1, spot + down}) {
      // Written without a branch, which scattered walls would make unpredictable.
      const Steps fresh = depths_[next] == unreached ? 1 : 0;
      depths_[next] += fresh * (next_depth - unreached);
      visited_[end] = next;
      end += fresh;
    }
  }
  pacer_->tick(layer_end - front_);
  front_ = layer_end;
  end_ = end;
}

}  // namespace quod::sliding
