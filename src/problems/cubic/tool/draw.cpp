#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "core/text/text.hpp"
#include "generated/cubic_tool.hpp"
#include "problems/cubic/tool/panels.hpp"

namespace quod::cubic {
namespace {

constexpr Paint stop_paint{.fill = Ink::paper, .stroke = Ink::answer, .width = 2};
constexpr std::size_t most_unfolded = 8;

std::string caption_of(std::span<const Run> runs) {
  if (runs.size() > most_unfolded) {
    return concat("The path has ", runs.size(),
                  " straight pieces, each from one corner of a cube to another.");
  }
  std::vector<std::string> terms(runs.size());
  std::ranges::transform(runs, terms.begin(), &Run::exact_length);
  return runs.empty() ? "The two points are the same."
                      : concat(
                            "The path keeps to the surface, and can bend only at corners of cubes. "
                            "Its exact length is ",
                            joined(terms, " + "), '.');
}

}  // namespace

void add_square(Panel& panel, const std::vector<Spot>& corners, std::size_t normal, bool crossed) {
  constexpr std::array<double, 3> shade{0.1, 0.27, 0};
  const Spot diagonal = corners[2] - corners[0];
  const double outline = std::clamp(std::hypot(diagonal.x, diagonal.y) / 100, 0.3, 1.0);
  const Paint base{.fill = crossed ? Ink::answer_soft : Ink::accent_soft,
                   .stroke = Ink::muted,
                   .width = outline};
  const Paint light = shade[normal] == 0 ? Paint{.fill = Ink::paper, .opacity = 0.35}
                                         : Paint{.fill = crossed ? Ink::answer : Ink::accent,
                                                 .opacity = shade[normal] * (crossed ? 1.1 : 1.9)};
  panel.add(Stroke{.spots = corners, .paint = base, .closed = true});
  panel.add(Stroke{.spots = corners, .paint = light, .closed = true});
}

void add_stop(Panel& panel, Spot spot, std::size_t done, std::size_t runs) {
  constexpr double radius = 11;
  const bool is_end = done == 0 || done == runs;
  const bool crowded = std::ranges::any_of(panel.overlay, [&](const Figure& figure) {
    const auto* mark = std::get_if<Disc>(&figure);
    return mark != nullptr &&
           std::hypot(mark->centre.x - spot.x, mark->centre.y - spot.y) < 2 * radius;
  });
  if (crowded) {
    return;
  }
  const Paint end_paint = done == 0 ? start_paint : goal_paint;
  const char* end_name = done == 0 ? "A" : "B";
  Label name{.at = spot,
             .text = is_end ? std::string{end_name} : concat(done),
             .size = 12,
             .ink = is_end ? Ink::paper : Ink::answer,
             .bold = true};
  name.size *= std::min(1.0, 1.6 * radius / width_of(name));
  panel.overlay.emplace_back(Disc{spot, radius, is_end ? end_paint : stop_paint});
  panel.overlay.emplace_back(std::move(name));
}

Scene draw(const Instance& colony, const Solution& solution) {
  Scene scene{.title = "Cubic Colonies: no path joins the points",
              .legend = {{Swatch::disc, start_paint, concat("A ", coordinates(colony.from))},
                         {Swatch::disc, goal_paint, concat("B ", coordinates(colony.to))}}};
  if (!solution.length || !solution.witness) {
    scene.caption = "They lie on parts of the surface that do not touch.";
    scene.reading_note = "Either may be out of sight.";
    scene.panels.push_back(solid_panel(colony, {}, {}, {}));
    return scene;
  }
  const std::vector<Run> runs = runs_of(*solution.witness);
  const std::vector<std::size_t> shown = longest_runs(runs, most_unfolded);
  scene.title =
      concat("Cubic Colonies: the shortest path is ", Fixed{*solution.length, 4}, " long");
  scene.caption = caption_of(runs);
  scene.panels.push_back(solid_panel(colony, solution.witness->path, runs, shown));
  if (!runs.empty()) {
    scene.panels.push_back(unfolded_panel(runs, shown));
  }
  scene.legend.push_back({Swatch::line, path_paint, "the path"});
  scene.legend.push_back({Swatch::line, hidden_paint, "out of sight"});
  scene.legend.push_back(
      {Swatch::box, {.fill = Ink::answer_soft, .stroke = Ink::muted}, "a square it crosses"});
  if (runs.size() > 1) {
    scene.legend.push_back({Swatch::disc, stop_paint, "a corner on the way"});
  }
  return scene;
}

}  // namespace quod::cubic
