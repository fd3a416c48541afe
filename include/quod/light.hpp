// Let There Be Light: remove a few balloons so that the most light reaches a point.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "quod/budget.hpp"
#include "quod/verdict.hpp"

namespace quod::light {

/// Coordinates from -10^9 to 10^9.
struct Point {
  std::int32_t x = 0;
  std::int32_t y = 0;
  std::int32_t z = 0;

  friend constexpr bool operator==(const Point&, const Point&) = default;
};

/// Hides a lamp if its surface meets, or only touches, the segment from the lamp to the target.
struct Balloon {
  Point centre;
  /// From 1 to 10^9.
  std::int32_t radius = 0;
};

struct Lamp {
  /// Anywhere but at the target.
  Point place;
  /// From 1 to 10^8.
  std::int32_t brightness = 0;
};

struct Instance {
  /// From 1 to 10^8 of them.
  std::vector<Balloon> balloons;
  /// From 1 to 64 of them.
  std::vector<Lamp> lamps;
  Point target;
  /// How many balloons may be removed, from 0 to 10^8.
  std::int32_t removals = 0;
};

using BalloonIndex = std::size_t;
using LampIndex = std::size_t;

struct Witness {
  /// The balloons to take away, rising.
  std::vector<BalloonIndex> removed;
  /// The lamps that no other balloon hides, rising.
  std::vector<LampIndex> seen;
};

struct Solution {
  /// The greatest sum of brightness / distance^2 over the lamps that nothing hides.
  double illumination = 0;
  std::optional<Witness> witness{};
};

/// For N balloons and M lamps, O(NM) for the shadows and a search that is exponential in M at
/// worst. Throws InvalidInstance, or OutOfBudget at a limit.
[[nodiscard]] Solution solve(const Instance& scene, const Budget& budget = {});

/// Like solve, and fills in the witness.
[[nodiscard]] Solution solve_with_witness(const Instance& scene, const Budget& budget = {});

/// Proof::complete if the removals are allowed and let that much light through, and no others let
/// more. Proof::feasible if there are too many sets of lamps to compare.
[[nodiscard]] Verdict verify(const Instance& scene, const Solution& claim,
                             const Budget& budget = {});

}  // namespace quod::light
