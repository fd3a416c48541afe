#include <array>
#include <cstddef>
#include <vector>

#include "core/text/text.hpp"
#include "generated/ginkgo_tool.hpp"
#include "picture/explanation.hpp"
#include "picture/scene.hpp"
#include "problems/ginkgo/tool/plane.hpp"

namespace quod::ginkgo {
namespace {

constexpr std::array point_inks{Ink::answer, Ink::accent, Ink::other};
constexpr double plane_side = 440;
constexpr double axis_length = 190;
constexpr Spot origin{plane_side / 2, plane_side / 2};

Panel empty_plane(const mpz_class& reach) {
  constexpr int most_grid_lines = 20;
  Panel panel{.size = {plane_side, plane_side + 10}};
  const auto add_cross = [&](double offset, Ink ink) {
    panel.add(
        Stroke{.spots = {origin + Spot{-axis_length, offset}, origin + Spot{axis_length, offset}},
               .paint = {.stroke = ink}});
    panel.add(
        Stroke{.spots = {origin + Spot{offset, -axis_length}, origin + Spot{offset, axis_length}},
               .paint = {.stroke = ink}});
  };
  const double lines = reach <= most_grid_lines ? reach.get_d() : 1;
  for (int line = 1; line <= lines; ++line) {
    add_cross(axis_length * line / lines, Ink::line);
    add_cross(-axis_length * line / lines, Ink::line);
  }
  add_cross(0, Ink::dark);
  panel.add(
      Label{.at = origin + Spot{axis_length + 16, 0}, .text = "Re", .size = 12, .ink = Ink::muted});
  panel.add(
      Label{.at = origin - Spot{0, axis_length + 16}, .text = "Im", .size = 12, .ink = Ink::muted});
  panel.add(Label{
      .at = origin + Spot{0, axis_length + 26},
      .text = concat("0 is in the middle, ", abridged(reach.get_str(), 20), " from each edge"),
      .size = 12,
      .ink = Ink::muted});
  return panel;
}

/// The points from `first` up to `end`, on a scale that fits them.
Panel plane_panel(const std::vector<Gaussian>& points, std::size_t first, std::size_t end) {
  const mpz_class reach = reach_of({points.begin() + static_cast<std::ptrdiff_t>(first),
                                    points.begin() + static_cast<std::ptrdiff_t>(end)}) +
                          1;
  Panel panel = empty_plane(reach);
  for (std::size_t index = first; index < end; ++index) {
    const Spot tip = origin + (offset_of(points[index], reach) * axis_length);
    panel.add(Stroke{.spots = {origin, tip}, .paint = {.stroke = point_inks[index], .width = 2.5}});
  }
  // The first factor's disc is the larger, so that it shows behind an equal second one.
  for (std::size_t index = first; index < end; ++index) {
    const Spot tip = origin + (offset_of(points[index], reach) * axis_length);
    panel.add(Disc{.centre = tip,
                   .radius = index == 1 ? 8.0 : 5.5,
                   .paint = {.fill = point_inks[index], .stroke = Ink::paper}});
  }
  return panel;
}

}  // namespace

Scene draw(const Instance& number, const Solution& solution) {
  const std::vector<Gaussian> points = points_of(number, *solution.witness);
  Scene scene{.title = concat("Ginkgo Numbers: ", finding_of(points.front(), solution.prime)),
              .caption = explain(number, solution).reasons.front(),
              .panels = {plane_panel(points, 0, points.size())}};
  constexpr std::array roles{"the number, ", "one factor (large dot), ", "the other, "};
  for (std::size_t index = 0; index < points.size(); ++index) {
    scene.legend.push_back({.swatch = Swatch::disc,
                            .paint = {.fill = point_inks[index]},
                            .meaning = concat(roles[index], name_of(points[index]))});
  }
  if (points.size() > 1) {
    scene.reading_note = "In a product, the lengths multiply and the angles add.";
    constexpr int most_hidden_ratio = 12;
    if (reach_of(points) > most_hidden_ratio * reach_of({points[1]})) {
      scene.panels.front().heading = "The number and its factors";
      const bool alike = reach_of({points[2]}) <= most_hidden_ratio * reach_of({points[1]}) &&
                         reach_of({points[1]}) <= most_hidden_ratio * reach_of({points[2]});
      scene.panels.push_back(plane_panel(points, 1, alike ? 3 : 2));
      scene.panels.back().heading =
          alike ? "Close-up of the factors" : "Close-up of the first factor";
    }
  }
  return scene;
}

}  // namespace quod::ginkgo
