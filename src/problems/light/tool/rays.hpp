// What lies along each lamp's ray, for the explanation and the picture.
#pragma once

#include <bitset>
#include <cstddef>
#include <string>
#include <vector>

#include "quod/light.hpp"

namespace quod::light {

/// Some of the balloons, such as those removed.
struct BalloonList {
  static constexpr std::size_t most_named = 24;

  std::size_t count = 0;
  /// The first few.
  std::vector<BalloonIndex> named;

  void add(BalloonIndex balloon);
};

/// A ray is cut into this many equal stretches, from the target to the lamp.
inline constexpr std::size_t ray_stretches = 120;

struct Crossings {
  BalloonList balloons;
  /// Where their surfaces meet the ray.
  std::bitset<ray_stretches> stretches;
};

struct Ray {
  LampIndex lamp = 0;
  double light = 0;
  Crossings removed{};
  Crossings staying{};

  [[nodiscard]] bool is_clear() const { return staying.balloons.count == 0; }
};

struct Rays {
  /// Those that would give the most light first.
  std::vector<Ray> by_light;
  BalloonList removed;
  /// The balloons that stay and hide a lamp, and those that hide none.
  BalloonList hiding;
  BalloonList harmless;
};

/// O(balloons * lamps).
[[nodiscard]] Rays rays_of(const Instance& scene, const Witness& witness);

/// "balloon 3", "balloons 1, 4", or "57 balloons".
[[nodiscard]] std::string in_words(const BalloonList& list);
/// Such as "seen after 2 removals".
[[nodiscard]] std::string status_of(const Ray& ray);
/// Up to eight decimals, without trailing zeros.
[[nodiscard]] std::string amount(double light);

}  // namespace quod::light
