#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <functional>
#include <optional>
#include <ranges>
#include <span>
#include <string_view>
#include <vector>

#include "core/solving/checking.hpp"
#include "core/solving/limits.hpp"
#include "core/solving/optimality.hpp"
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

/// Tries every set of lamps, but for those that need too many removals or are too faint in all.
class LampSets {
 public:
  LampSets(const Instance& scene, const Budget& budget, ProofEffort& effort)
      : removals_{scene.removals}, effort_{&effort} {
    const std::size_t words = (scene.balloons.size() + 63) / 64;
    effort.spend(10 * scene.balloons.size() * scene.lamps.size());
    require_memory(budget, 2 * (scene.lamps.size() + 1) * words * sizeof(std::uint64_t));
    for (const Lamp& lamp : scene.lamps) {
      Candidate& candidate = lamps_.emplace_back(Candidate{
          lamp.brightness / static_cast<double>(dot_at(scene.target, lamp.place, lamp.place)),
          Balloons(words)});
      for (BalloonIndex index = 0; index < scene.balloons.size(); ++index) {
        const bool hides = stands_between(scene.balloons[index], lamp.place, scene.target);
        candidate.hidden_by[index / 64] |= std::uint64_t{hides ? 1U : 0U} << (index % 64);
      }
    }
    std::ranges::stable_sort(lamps_, std::greater{}, &Candidate::light);
    double sum = 0;
    for (Candidate& lamp : lamps_ | std::views::reverse) {
      lamp.with_fainter = sum += lamp.light;
    }
    removed_.assign(lamps_.size() + 1, Balloons(words));
  }

  /// Of the sets that add lamps from `first` on to the `chosen` ones, which give `light`.
  // NOLINTNEXTLINE(misc-no-recursion): it goes one level deep for each lamp.
  void demand_at_most(double most, std::size_t first = 0, std::size_t chosen = 0,
                      double light = 0) {
    demand(light <= most, "other removals let ", Fixed{.value = light, .decimals = 8}, " through");
    for (std::size_t next = first; next < lamps_.size() && light + lamps_[next].with_fainter > most;
         ++next) {
      Balloons& removed = removed_[chosen + 1];
      effort_->spend(10 + removed.size());
      std::int64_t count = 0;
      for (std::size_t word = 0; word < removed.size(); ++word) {
        removed[word] = removed_[chosen][word] | lamps_[next].hidden_by[word];
        count += std::popcount(removed[word]);
      }
      if (count <= removals_) {
        demand_at_most(most, next + 1, chosen + 1, light + lamps_[next].light);
      }
    }
  }

 private:
  using Balloons = std::vector<std::uint64_t>;  // A bit for each.

  struct Candidate {
    double light;
    Balloons hidden_by;
    double with_fainter = 0;  // Its light, and that of the lamps after it.
  };

  std::int64_t removals_;
  ProofEffort* effort_;
  std::vector<Candidate> lamps_;
  std::vector<Balloons> removed_;  // By the number of lamps chosen.
};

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
    return complete_by(Proof::feasible, budget, [&](ProofEffort& effort) {
      LampSets{scene, budget, effort}.demand_at_most(total + slack);
      return true;
    });
  });
}

}  // namespace quod::light
