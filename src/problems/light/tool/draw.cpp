#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "core/text/text.hpp"
#include "generated/light_tool.hpp"
#include "picture/scene.hpp"
#include "problems/light/tool/rays.hpp"
#include "problems/light/tool/view.hpp"

namespace quod::light {
namespace {

constexpr Paint removed_paint{
    .fill = Ink::alert_soft, .stroke = Ink::alert, .width = 1.5, .dashed = true};
constexpr Paint hiding_paint{.fill = Ink::line, .stroke = Ink::dark};
constexpr Paint harmless_paint{.stroke = Ink::line};
constexpr Paint target_paint{.fill = Ink::answer, .stroke = Ink::paper};

Paint lamp_paint(bool seen) {
  return {.fill = seen ? Ink::accent : Ink::paper, .stroke = Ink::dark};
}

Paint ray_paint(bool seen) {
  return seen ? Paint{.stroke = Ink::accent, .width = 2.5}
              : Paint{.stroke = Ink::muted, .dashed = true};
}

void add_target(Panel& panel, Spot spot) {
  panel.add(Box{.corner = spot - Spot{6, 6}, .size = {12, 12}, .paint = target_paint});
}

void add_balloons(Panel& panel, const Instance& scene, const View& view, const BalloonList& list,
                  Paint paint) {
  const bool crowded = list.count > 8;
  for (const BalloonIndex index : list.named) {
    const Balloon& balloon = scene.balloons[index];
    const Spot centre = view.spot_of(balloon.centre);
    const double radius = std::max(2.0, view.radius_of(balloon));
    const Paint outline{.stroke = paint.stroke,
                        .width = paint.width,
                        .dashed = paint.dashed,
                        .opacity = crowded ? 0.45 : 1};
    if (view.holds(centre, radius)) {
      panel.add(Disc{.centre = centre,
                     .radius = radius,
                     .paint = {.fill = paint.fill, .opacity = crowded ? 0.15 : 0.6}});
      panel.add(Disc{.centre = centre, .radius = radius, .paint = outline});
    } else {
      for (std::vector<Spot>& arc : view.arcs_of(balloon)) {
        panel.add(Stroke{.spots = std::move(arc), .paint = outline});
      }
    }
  }
}

/// Puts the label beside its spot where it covers no lamp and no other label, or leaves it out.
void add_name(Panel& panel, const View& view, Label label, double clearance) {
  const Spot anchor = label.at;
  const double half = width_of(label) / 2;
  const auto is_in_the_way = [&](const Figure& figure) {
    if (const auto* lamp = std::get_if<Disc>(&figure)) {
      return std::abs(lamp->centre.x - label.at.x) < half + lamp->radius &&
             std::abs(lamp->centre.y - label.at.y) < 6 + lamp->radius;
    }
    const auto& other = std::get<Label>(figure);
    return std::abs(other.at.x - label.at.x) < half + (width_of(other) / 2) + 4 &&
           std::abs(other.at.y - label.at.y) < 15;
  };
  for (const Spot shift : {Spot{0, -clearance - 9}, Spot{0, clearance + 9},
                           Spot{clearance + half + 3, 0}, Spot{-clearance - half - 3, 0}}) {
    label.at = anchor + shift;
    label.halo = true;
    if (view.holds(label.at - Spot{half, 7}) && view.holds(label.at + Spot{half, 7}) &&
        std::ranges::none_of(panel.overlay, is_in_the_way)) {
      panel.overlay.emplace_back(label);
      return;
    }
  }
}

Panel space_panel(const Instance& scene, const Rays& rays) {
  std::vector<BalloonIndex> featured = rays.removed.named;
  featured.insert(featured.end(), rays.hiding.named.begin(), rays.hiding.named.end());
  const View view{scene, featured};
  const bool all = featured.size() + rays.harmless.named.size() == scene.balloons.size();
  Panel panel{.heading = all ? "The scene, projected"
                             : concat("The scene, projected, with at most ",
                                      BalloonList::most_named, " balloons of each kind"),
              .size = view.size()};
  panel.add(Box{.corner = {}, .size = view.size(), .paint = {.stroke = Ink::line}});
  add_balloons(panel, scene, view, rays.harmless, harmless_paint);
  add_balloons(panel, scene, view, rays.hiding, hiding_paint);
  add_balloons(panel, scene, view, rays.removed, removed_paint);
  const Spot target = view.spot_of(scene.target);
  for (const Ray& ray : rays.by_light) {
    panel.add(Stroke{.spots = {target, view.spot_of(scene.lamps[ray.lamp].place)},
                     .paint = ray_paint(ray.is_clear())});
    panel.overlay.emplace_back(Disc{.centre = view.spot_of(scene.lamps[ray.lamp].place),
                                    .radius = 6,
                                    .paint = lamp_paint(ray.is_clear())});
  }
  add_name(panel, view, {.at = target, .text = "target", .ink = Ink::answer, .bold = true}, 8);
  for (const Ray& ray : rays.by_light) {
    const Spot lamp = view.spot_of(scene.lamps[ray.lamp].place);
    add_name(
        panel, view,
        {.at = lamp, .text = concat("lamp ", ray.lamp + 1), .size = 12, .bold = ray.is_clear()}, 8);
  }
  add_target(panel, target);
  constexpr std::size_t most_names = 12;
  for (std::size_t place = 0; place < featured.size() && featured.size() <= most_names; ++place) {
    const Balloon& balloon = scene.balloons[featured[place]];
    add_name(panel, view,
             {.at = view.spot_of(balloon.centre),
              .text = concat("balloon ", featured[place] + 1),
              .size = 11,
              .ink = place < rays.removed.named.size() ? Ink::alert : Ink::muted},
             view.radius_of(balloon));
  }
  return panel;
}

/// Each ray as a line of its own, with the surfaces that it meets. Unlike a projection, it shows no
/// false crossings.
Panel rays_panel(const Rays& rays) {
  constexpr double pitch = 21;
  constexpr double length = 360;
  Panel panel{
      .heading =
          "Each ray as a line, strongest first: ticks above are removed balloons, ticks below stay",
      .size = {880, pitch * static_cast<double>(rays.by_light.size())}};
  Spot start{10, pitch / 2};
  for (const Ray& ray : rays.by_light) {
    const Spot end = start + Spot{length + 20, 0};
    panel.add(Stroke{.spots = {start, end}, .paint = ray_paint(ray.is_clear())});
    for (std::size_t stretch = 0; stretch < ray_stretches; ++stretch) {
      const Spot at = start + Spot{10 + (length * static_cast<double>(stretch) / ray_stretches), 0};
      if (ray.removed.stretches[stretch]) {
        panel.add(Box{.corner = at - Spot{0, 8}, .size = {2, 8}, .paint = {.fill = Ink::alert}});
      }
      if (ray.staying.stretches[stretch]) {
        panel.add(Box{.corner = at, .size = {2, 8}, .paint = {.fill = Ink::dark}});
      }
    }
    add_target(panel, start);
    panel.add(Disc{.centre = end, .radius = 6, .paint = lamp_paint(ray.is_clear())});
    for (const auto& [column, text] : {std::pair{14.0, concat("lamp ", ray.lamp + 1)},
                                       {84.0, status_of(ray)},
                                       {300.0, "worth " + amount(ray.light)}}) {
      panel.add(Label{.at = end + Spot{column, 0},
                      .text = text,
                      .size = 12,
                      .ink = ray.is_clear() ? Ink::dark : Ink::muted,
                      .align = Align::left});
    }
    start.y += pitch;
  }
  return panel;
}

}  // namespace

Scene draw(const Instance& scene, const Solution& solution) {
  const Witness& witness = solution.witness.value();
  const Rays rays = rays_of(scene, witness);
  return {.title = concat("Let There Be Light: the target gets ", amount(solution.illumination)),
          .caption = concat("Remove ", rays.removed.count == 0 ? "nothing" : in_words(rays.removed),
                            " (up to ", scene.removals, " of the ", scene.balloons.size(),
                            " may go), and the target sees ", witness.seen.size(), " of ",
                            counted(scene.lamps.size(), "lamp"), '.'),
          .reading_note =
              "A ray that seems to cross a balloon in the projection may pass before or behind it.",
          .panels = {space_panel(scene, rays), rays_panel(rays)},
          .legend = {{Swatch::box, target_paint, "the target"},
                     {Swatch::disc, lamp_paint(true), "a lamp seen"},
                     {Swatch::disc, lamp_paint(false), "a hidden lamp"},
                     {Swatch::disc, removed_paint, "a balloon to remove"},
                     {Swatch::disc, hiding_paint, "stays, and hides a lamp"},
                     {Swatch::disc, harmless_paint, "hides nothing"}}};
}

}  // namespace quod::light
