// How far the open squares must walk to get from one side of the king to another.
//
// The "walk" between two sides is the number of steps that a flood from both squares of the first
// takes to cover both squares of the second. The best pairing costs twice that; see editorial.md.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "core/solving/limits.hpp"
#include "problems/sliding/rules.hpp"
#include "problems/sliding/terrain.hpp"

namespace quod::sliding {

constexpr Moves push_cost(Steps walk) {
  return (2 * Moves{walk}) + 1;
}

/// The walk to another side when nothing is in the way.
constexpr Steps clear_walk(Side from, Side to) {
  return to == opposite(from) ? 5 : 3;
}

struct WalkBound {
  Steps at_least = 0;
  bool exact = false;
};

/// Floods the 8x8 window around the king in one machine word.
class NearbyWalks {
 public:
  NearbyWalks(const Terrain& terrain, State from);

  /// For any side but the open one.
  [[nodiscard]] WalkBound to(Side side) const;

 private:
  static constexpr Steps longest = 11;

  Side from_;
  std::array<std::uint64_t, longest + 1> covered_{};  // After each number of steps.
};

/// A breadth-first search around the king, which costs only as much as it visits.
class Flood {
 public:
  Flood(const Terrain& terrain, Pacer& pacer);

  /// Forgets the previous search.
  void start(Spot king, std::span<const Spot> sources);

  /// Spreads until it covers both targets, and returns that depth; empty if it exceeds the limit.
  std::optional<Steps> cover(SpotPair targets, Steps limit);

  /// Negative where the flood has not come.
  [[nodiscard]] Steps depth(Spot spot) const { return depths_[spot]; }

 private:
  static constexpr Steps blocked = -2;

  const Terrain* terrain_;
  Pacer* pacer_;
  std::vector<Steps> depths_;
  std::vector<Spot> visited_;  // The king's quarters, then the flooded spots in order of depth.
  std::size_t front_ = 0;      // The flood has yet to spread from visited_[front_ .. end_).
  std::size_t end_ = 0;
};

}  // namespace quod::sliding
