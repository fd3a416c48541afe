#include "problems/light/tool/rays.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "core/text/numbers.hpp"
#include "core/text/text.hpp"
#include "problems/light/geometry.hpp"
#include "problems/light/shadows.hpp"

namespace quod::light {
namespace {

/// For a balloon that is known to hide the lamp: rounding may move a mark, but never loses it.
void mark_surface(Crossings& crossings, const Balloon& balloon, Point lamp, Point target) {
  const auto ray = offset<double>(target, lamp);
  const auto centre = offset<double>(target, balloon.centre);
  const auto radius = static_cast<double>(balloon.radius);
  const double nearest = centre.dot(ray) / ray.squared();
  const double half_chord = std::sqrt(std::max(
      0.0, (nearest * nearest) - ((centre.squared() - (radius * radius)) / ray.squared())));
  const auto overshoot = [](double share) { return std::max({0.0, -share, share - 1}); };
  const double least = std::min(overshoot(nearest - half_chord), overshoot(nearest + half_chord));
  for (const double share : {nearest - half_chord, nearest + half_chord}) {
    if (overshoot(share) <= least + 1e-9) {
      crossings.stretches.set(
          static_cast<std::size_t>(std::clamp(share * ray_stretches, 0.0, ray_stretches - 1.0)));
    }
  }
}

}  // namespace

void BalloonList::add(BalloonIndex balloon) {
  if (++count <= most_named) {
    named.push_back(balloon);
  }
}

Rays rays_of(const Instance& scene, const Witness& witness) {
  const Budget unlimited;
  Pacer pacer{unlimited};
  const std::vector<LampSet> shadows = shadows_of(scene.balloons, scene.lamps, scene.target, pacer);
  Rays rays;
  for (LampIndex lamp = 0; lamp < scene.lamps.size(); ++lamp) {
    rays.by_light.push_back(
        {.lamp = lamp, .light = illumination_from(scene.lamps[lamp], scene.target)});
  }
  for (BalloonIndex balloon = 0; balloon < shadows.size(); ++balloon) {
    const bool removed = std::ranges::binary_search(witness.removed, balloon);
    BalloonList& if_staying = shadows[balloon] != 0 ? rays.hiding : rays.harmless;
    (removed ? rays.removed : if_staying).add(balloon);
    for (Ray& ray : rays.by_light) {
      if ((shadows[balloon] & only(ray.lamp)) != 0) {
        Crossings& crossings = removed ? ray.removed : ray.staying;
        crossings.balloons.add(balloon);
        mark_surface(crossings, scene.balloons[balloon], scene.lamps[ray.lamp].place, scene.target);
      }
    }
  }
  std::ranges::stable_sort(rays.by_light, std::greater{}, &Ray::light);
  return rays;
}

std::string in_words(const BalloonList& list) {
  constexpr std::size_t most_listed = 8;
  if (list.count == 0 || list.count > most_listed) {
    return counted(list.count, "balloon");
  }
  std::string text = list.count == 1 ? "balloon " : "balloons ";
  for (std::size_t index = 0; index < list.count; ++index) {
    append(text, index > 0 ? ", " : "", list.named[index] + 1);
  }
  return text;
}

std::string status_of(const Ray& ray) {
  if (!ray.is_clear()) {
    return concat("hidden by ", counted(ray.staying.balloons.count, "balloon"));
  }
  const std::size_t removed = ray.removed.balloons.count;
  return removed == 0 ? "seen from the start" : concat("seen after ", counted(removed, "removal"));
}

std::string amount(double light) {
  return without_trailing_zeros({.value = light, .decimals = 8});
}

}  // namespace quod::light
