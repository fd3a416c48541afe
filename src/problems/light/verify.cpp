#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>
#include <span>
#include <string_view>

#include "core/solving/checking.hpp"
#include "core/solving/limits.hpp"
#include "core/solving/wide.hpp"
#include "problems/light/rules.hpp"
#include "quod/light.hpp"

namespace quod::light {
namespace {

/// (first - corner) . (second - corner), at most 12 * 10^18: two of them multiply below 2^127.
Int128 dot_at(Point corner, Point first, Point second) {
  return ((Int128{first.x} - corner.x) * (Int128{second.x} - corner.x)) +
         ((Int128{first.y} - corner.y) * (Int128{second.y} - corner.y)) +
         ((Int128{first.z} - corner.z) * (Int128{second.z} - corner.z));
}

bool stands_between(const Balloon& balloon, Point lamp, Point target) {
  const Int128 radius_squared = Int128{balloon.radius} * balloon.radius;
  const Int128 to_target = dot_at(balloon.centre, target, target);
  const Int128 to_lamp = dot_at(balloon.centre, lamp, lamp);
  if (std::min(to_target, to_lamp) <= radius_squared) {
    return std::max(to_target, to_lamp) >= radius_squared;
  }
  // Both ends are outside, so the point nearest the centre must lie between them and not outside.
  const Int128 length_squared = dot_at(target, lamp, lamp);
  const Int128 along = dot_at(target, lamp, balloon.centre);
  return along > 0 && along < length_squared &&
         (to_target - radius_squared) * length_squared <= along * along;
}

void demand_indices(std::span<const std::size_t> indices, std::size_t count,
                    std::string_view name) {
  demand(std::ranges::adjacent_find(indices, std::greater_equal{}) == indices.end(), name,
         " must rise");
  demand(indices.empty() || indices.back() < count, name, " must count from 1 to ", count);
}

/// The first balloon that stays and hides the lamp.
std::optional<BalloonIndex> obstacle_to(const Lamp& lamp, const Instance& scene,
                                        std::span<const BalloonIndex> removed, Pacer& pacer) {
  for (BalloonIndex balloon = 0; balloon < scene.balloons.size(); ++balloon) {
    if (!removed.empty() && removed.front() == balloon) {
      removed = removed.subspan(1);
    } else if (stands_between(scene.balloons[balloon], lamp.place, scene.target)) {
      return balloon;
    }
    pacer.tick(10);
  }
  return std::nullopt;
}

double light_let_through(const Instance& scene, const Witness& witness, Pacer& pacer) {
  demand_indices(witness.removed, scene.balloons.size(), "removed");
  demand_indices(witness.seen, scene.lamps.size(), "seen");
  demand(std::ssize(witness.removed) <= scene.removals, "the witness removes ",
         counted(witness.removed.size(), "balloon"), ", but at most ", scene.removals, " may go");
  long double total = 0;
  for (LampIndex index = 0; index < scene.lamps.size(); ++index) {
    const Lamp& lamp = scene.lamps[index];
    const bool listed = std::ranges::binary_search(witness.seen, index);
    if (const auto obstacle = obstacle_to(lamp, scene, witness.removed, pacer)) {
      demand(!listed, "balloon ", *obstacle + 1, " still hides lamp ", index + 1);
    } else {
      demand(listed, "nothing hides lamp ", index + 1, ", which seen lacks");
      total +=
          lamp.brightness / static_cast<long double>(dot_at(scene.target, lamp.place, lamp.place));
    }
  }
  return static_cast<double>(total);
}

}  // namespace

Verdict verify(const Instance& scene, const Solution& claim, const Budget& budget) {
  require_valid(scene);
  return verdict_of([&] {
    demand(std::isfinite(claim.illumination) && claim.illumination >= 0,
           "the answer must be a finite number, 0 or more");
    if (!claim.witness) {
      return Proof::none;
    }
    Pacer pacer{budget};
    const double total = light_let_through(scene, *claim.witness, pacer);
    // Room for printing eight decimals, and for adding 64 doubles in any order.
    const double slack = 1e-8 + (1e-14 * total);
    const double error = claim.illumination - total;
    demand(std::abs(error) <= slack, "the lamps seen give ", Fixed{.value = total, .decimals = 8},
           ", and the answer is ", error > 0 ? "more" : "less");
    return Proof::feasible;
  });
}

}  // namespace quod::light
