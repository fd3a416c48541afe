#include <algorithm>
#include <cstddef>
#include <limits>
#include <vector>

#include "core/text/text.hpp"
#include "problems/cubic/tool/panels.hpp"

namespace quod::cubic {
namespace {

constexpr double unfolded_width = 428;
constexpr double rim = 16;
constexpr double caption_height = 40;
constexpr double narrowest_slot = 140;

struct RowLayout {
  /// The bottom left corner of each rectangle.
  std::vector<Spot> origins;
  double height = 0;
};

/// Sets the runs' rectangles in rows, with squares of this side. The height is infinite if one is
/// too wide.
RowLayout lay_out_rows(std::span<const Run> runs, std::span<const std::size_t> shown, double unit) {
  RowLayout layout;
  for (std::size_t next = 0; next < shown.size();) {
    const std::size_t first = next;
    double left = 0;
    double tallest = 0;
    for (; next < shown.size(); ++next) {
      const Offset legs = runs[shown[next]].legs;
      const double width = std::max(narrowest_slot, (legs.along * unit) + (2 * rim));
      if (left + width > unfolded_width) {
        break;
      }
      layout.origins.push_back({left + ((width - (legs.along * unit)) / 2), 0});
      left += width;
      tallest = std::max(tallest, legs.across * unit);
    }
    if (next == first) {
      return {.origins = {}, .height = std::numeric_limits<double>::infinity()};
    }
    for (Spot& origin : std::span{layout.origins}.subspan(first)) {
      origin = origin + Spot{(unfolded_width - left) / 2, layout.height + rim + tallest};
    }
    layout.height += rim + tallest + caption_height;
  }
  return layout;
}

void add_run(Panel& panel, const Run& run, Spot origin, double unit) {
  const auto at = [&](int along, int across) {
    return origin + Spot{along * unit, -across * unit};
  };
  const Spot end = at(run.legs.along, run.legs.across);
  panel.add(Stroke{.spots = {origin, {end.x, origin.y}, end},
                   .paint = {.stroke = Ink::line, .dashed = true}});
  const std::vector<Offset> cells = run.cells();
  for (std::size_t index = 0; index < cells.size() && unit >= 2; ++index) {
    const auto [along, across] = cells[index];
    add_square(panel,
               {at(along, across), at(along + 1, across), at(along + 1, across + 1),
                at(along, across + 1)},
               run.squares[index].normal, true);
  }
  Paint paint = path_paint;
  paint.width = std::clamp(unit / 6, 1.5, paint.width);
  panel.add(Stroke{.spots = {origin, end}, .paint = paint});
  Label length{.at = {(origin.x + end.x) / 2, origin.y + 26},
               .text = cells.empty() ? "1, an edge"
                                     : concat("√(", run.legs.along, "² + ", run.legs.across,
                                              "²) ≈ ", Fixed{run.length(), 2}),
               .size = 15};
  length.size *= std::min(1.0, (std::max(narrowest_slot, end.x - origin.x) - 8) / width_of(length));
  panel.add(length);
}

}  // namespace

Panel unfolded_panel(std::span<const Run> runs, std::span<const std::size_t> shown) {
  Panel panel{.heading = shown.size() == runs.size() ? "Unfolded flat, each piece is straight"
                                                     : concat("The ", shown.size(), " longest of ",
                                                              runs.size(), " pieces, unfolded"),
              .size = {unfolded_width, panel_height}};
  double unit = 96;
  while (lay_out_rows(runs, shown, unit).height > panel_height) {
    unit *= 0.95;
  }
  const RowLayout layout = lay_out_rows(runs, shown, unit);
  for (std::size_t slot = 0; slot < shown.size(); ++slot) {
    const Run& run = runs[shown[slot]];
    const Spot origin = layout.origins[slot] + Spot{0, (panel_height - layout.height) / 2};
    add_run(panel, run, origin, unit);
    add_stop(panel, origin, shown[slot], runs.size());
    add_stop(panel, origin + Spot{run.legs.along * unit, -run.legs.across * unit}, shown[slot] + 1,
             runs.size());
  }
  return panel;
}

}  // namespace quod::cubic
