#include <algorithm>
#include <string>
#include <vector>

#include "core/text/text.hpp"
#include "generated/light_tool.hpp"
#include "picture/explanation.hpp"
#include "problems/light/tool/rays.hpp"

namespace quod::light {
namespace {

std::string what_is_seen(const Instance& scene, const Witness& witness, const Rays& rays) {
  constexpr std::size_t most_listed = 8;
  if (witness.seen.empty()) {
    return concat("Every lamp is behind more than the ", counted(scene.removals, "balloon"),
                  " that may be removed.");
  }
  std::vector<std::string> terms;
  for (const Ray& ray : rays.by_light) {
    if (ray.is_clear() && terms.size() < most_listed) {
      terms.push_back(concat(amount(ray.light), " from lamp ", ray.lamp + 1));
    }
  }
  if (witness.seen.size() > terms.size()) {
    terms.push_back(concat("the rest from ", witness.seen.size() - terms.size(), " more"));
  }
  return concat("Remove ", rays.removed.count == 0 ? "nothing" : in_words(rays.removed), " (up to ",
                scene.removals, " may go). The target then sees ", witness.seen.size(), " of ",
                counted(scene.lamps.size(), "lamp"),
                ", and each gives its brightness over its squared distance: ", joined(terms, ", "),
                '.');
}

std::string why_no_more(const Instance& scene, const Witness& witness, const Rays& rays) {
  const auto dark = std::ranges::find_if_not(rays.by_light, &Ray::is_clear);
  if (dark == rays.by_light.end()) {
    return "Every lamp is seen, so no choice gives more.";
  }
  std::string loss =
      concat("The strongest hidden lamp is lamp ", dark->lamp + 1, ", worth ", amount(dark->light),
             ", behind ", in_words(dark->staying.balloons), '.');
  if (witness.seen.empty()) {
    return loss;
  }
  return concat(
      loss, " To see it too would take ",
      counted(rays.removed.count + dark->staying.balloons.count, "removal"), " in all, with only ",
      scene.removals,
      " allowed. Every set of lamps that gives more light is hidden by more balloons than that.");
}

void text_ray(TextPicture& picture, const Ray& ray) {
  constexpr std::size_t per_character = 3;
  picture.row("T", Ink::good);
  for (std::size_t first = 0; first < ray_stretches; first += per_character) {
    const auto is_met = [&](const Crossings& crossings) {
      return ((crossings.stretches >> first) << (ray_stretches - per_character)).any();
    };
    if (is_met(ray.staying)) {
      picture.add("#");
    } else if (is_met(ray.removed)) {
      picture.add("x", Ink::alert);
    } else {
      picture.add(ray.is_clear() ? "=" : ".", ray.is_clear() ? Ink::accent : Ink::muted);
    }
  }
  picture.add(concat("* lamp ", ray.lamp + 1));
  const std::size_t row = picture.rows().size() - 1;
  picture.put(row, 52, concat(status_of(ray), ", worth ", amount(ray.light)),
              ray.is_clear() ? Ink::none : Ink::muted);
}

TextPicture text_picture_of(const Rays& rays) {
  constexpr std::size_t most_rays = 24;
  TextPicture picture;
  for (std::size_t index = 0; index < std::min(most_rays, rays.by_light.size()); ++index) {
    text_ray(picture, rays.by_light[index]);
  }
  if (rays.by_light.size() > most_rays) {
    picture.row(concat("(the strongest ", most_rays, " of ", rays.by_light.size(), " lamps)"),
                Ink::muted);
  }
  picture.row().row(
      "T target   * lamp   = lit ray   . dark ray   x a removed balloon   # a balloon that stays",
      Ink::muted);
  return picture;
}

}  // namespace

Explanation explain(const Instance& scene, const Solution& solution) {
  const Witness& witness = solution.witness.value();
  const Rays rays = rays_of(scene, witness);
  Explanation explanation{
      .answer =
          concat("At best the target gets an illumination of ", amount(solution.illumination), '.'),
      .reasons = {what_is_seen(scene, witness, rays), why_no_more(scene, witness, rays)},
      .picture = text_picture_of(rays)};
  if (rays.harmless.count > 0) {
    explanation.reasons.push_back(
        concat("No ray meets the surface of ", in_words(rays.harmless),
               ". A balloon that holds both a lamp and the target does not hide that lamp."));
  }
  return explanation;
}

}  // namespace quod::light
