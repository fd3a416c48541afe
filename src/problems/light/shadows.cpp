#include "problems/light/shadows.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "core/solving/vectorised.hpp"
#include "core/solving/wide.hpp"
#include "problems/light/geometry.hpp"

namespace quod::light {
namespace {

// Enough balloons for long vector loops, and few enough to stay cached.
constexpr std::size_t batch_size = 128;

// By value, unlike std::min and std::max, so that each becomes one vector instruction.
template <typename Number>
Number lesser(Number left, Number right) {
  return left < right ? left : right;
}

template <typename Number>
Number greater(Number left, Number right) {
  return left > right ? left : right;
}

/// At the point t * ray, distance^2 - radius^2 is ray^2 * t^2 - 2 * along * t + power. A balloon
/// hides the lamp if that is zero for some t from 0 to 1. No product exceeds (12 * 10^18)^2, which
/// is below 2^127. Each test is an integer that is at most 0 if it holds, so `lesser` is "or" and
/// `greater` is "and", and the loop has no branch.
template <typename Number>
QUOD_VECTORISED void shade_batch(std::span<const Balloon> balloons, std::span<const Lamp> lamps,
                                 Point target, LampSet* shadows) {
  std::array<Number, batch_size> xs{};
  std::array<Number, batch_size> ys{};
  std::array<Number, batch_size> zs{};
  std::array<Number, batch_size> powers{};
  for (std::size_t index = 0; index < balloons.size(); ++index) {
    const auto centre = offset<Number>(target, balloons[index].centre);
    const auto radius = static_cast<Number>(balloons[index].radius);
    xs[index] = centre.x;
    ys[index] = centre.y;
    zs[index] = centre.z;
    powers[index] = centre.squared() - (radius * radius);
  }
  for (std::size_t lamp = 0; lamp < lamps.size(); ++lamp) {
    const auto ray = offset<Number>(target, lamps[lamp].place);
    const Number ray_squared = ray.squared();
    const LampSet bit = only(lamp);
    for (std::size_t index = 0; index < balloons.size(); ++index) {
      const Number along = ray.dot({xs[index], ys[index], zs[index]});
      const Number beyond = ray_squared - along;
      const Number at_target = powers[index];
      const Number at_lamp = beyond - along + at_target;
      const Number pierced =
          greater((at_target * ray_squared) - (along * along), 1 - lesser(along, beyond));
      const Number met = lesser(lesser(at_target, at_lamp), pierced);
      const Number hidden = greater(met, -greater(at_target, at_lamp));
      // No branch, so that the loop is vectorised.
      shadows[index] |= hidden <= 0 ? bit : 0;
    }
  }
}

// With no length above this, every product is an integer below 2^53, and so exact in a double.
constexpr std::int32_t exact_in_doubles = 4096;

bool is_nearby(Point point, Point target) {
  const auto [x, y, z] = offset<std::int32_t>(target, point);
  return std::max({std::abs(x), std::abs(y), std::abs(z)}) <= exact_in_doubles;
}

}  // namespace

std::vector<LampSet> shadows_of(std::span<const Balloon> balloons, std::span<const Lamp> lamps,
                                Point target, Pacer& pacer) {
  const bool lamps_nearby =
      std::ranges::all_of(lamps, [&](const Lamp& lamp) { return is_nearby(lamp.place, target); });
  const auto is_small = [&](const Balloon& balloon) {
    return balloon.radius <= exact_in_doubles && is_nearby(balloon.centre, target);
  };
  std::vector<LampSet> shadows(balloons.size());
  for (std::size_t first = 0; first < balloons.size(); first += batch_size) {
    const auto batch = balloons.subspan(first, std::min(batch_size, balloons.size() - first));
    if (lamps_nearby && std::ranges::all_of(batch, is_small)) {
      shade_batch<double>(batch, lamps, target, &shadows[first]);
    } else {
      shade_batch<Int128>(batch, lamps, target, &shadows[first]);
    }
    pacer.tick(batch.size() * lamps.size());
  }
  return shadows;
}

}  // namespace quod::light
