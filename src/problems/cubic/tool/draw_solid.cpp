#include <algorithm>
#include <array>
#include <cstddef>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "problems/cubic/solid.hpp"
#include "problems/cubic/tool/camera.hpp"
#include "problems/cubic/tool/panels.hpp"

namespace quod::cubic {
namespace {

Point unit_along(std::size_t axis) {
  return unit_steps[(2 * (axis % 3)) + 1];
}

/// Far cubes first, so that nearer ones paint over them.
void add_cubes(Panel& panel, const Instance& colony, const Camera& camera,
               std::span<const Run> runs) {
  std::set<std::pair<int, std::size_t>> crossed;
  for (const Run& run : runs) {
    for (const Square& square : run.squares) {
      crossed.emplace(index_of(square.corner, colony.side + 1), square.normal);
    }
  }
  std::vector<Point> cubes;
  for_each_point(colony.side, [&](Point cube) {
    if (has_cube(colony, cube)) {
      cubes.push_back(cube);
    }
  });
  std::ranges::stable_sort(cubes, {}, [&](Point cube) { return camera.nearness(place_of(cube)); });
  for (const Point cube : cubes) {
    for (std::size_t normal = 0; normal < 3; ++normal) {
      const bool upper = camera.to_eye()[normal] > 0;
      const Point neighbour = cube + unit_steps[(2 * normal) + (upper ? 1 : 0)];
      if (has_cube(colony, neighbour)) {
        continue;
      }
      const Point corner = upper ? neighbour : cube;
      const auto at = [&](Point offset) { return camera.project(place_of(corner + offset)); };
      const Point one = unit_along(normal + 1);
      const Point other = unit_along(normal + 2);
      add_square(panel, {at({}), at(one), at(one + other), at(other)}, normal,
                 crossed.contains({index_of(corner, colony.side + 1), normal}));
    }
  }
}

Raster ray_cast(const Instance& colony, const Camera& camera, Spot size) {
  constexpr int pixels = 360;
  constexpr std::array shades{Ink::accent_soft, Ink::accent, Ink::faint};
  Raster raster{.corner = {}, .size = size, .cells = Grid<Ink>(pixels, pixels, Ink::none)};
  for (int row = 0; row < pixels; ++row) {
    for (int column = 0; column < pixels; ++column) {
      const Spot spot{(column + 0.5) * size.x / pixels, (row + 0.5) * size.y / pixels};
      if (const auto normal = camera.normal_at(colony, spot)) {
        raster.cells[{row, column}] = shades[*normal];
      }
    }
  }
  return raster;
}

void add_path(Panel& panel, const Instance& colony, const Camera& camera,
              std::span<const RationalPoint> path) {
  constexpr std::size_t most_samples = 6000;
  const std::size_t segments = path.size() - 1;
  const std::size_t samples = segments * 60 <= most_samples ? segments * 60 : most_samples;
  const auto sample = [&](double count) {
    const double progress = count * static_cast<double>(segments) / static_cast<double>(samples);
    const std::size_t index = std::min(static_cast<std::size_t>(progress), segments - 1);
    return between(place_of(path[index]), place_of(path[index + 1]),
                   progress - static_cast<double>(index));
  };
  std::vector<Stroke> stretches;
  for (std::size_t step = 0; step < samples; ++step) {
    const auto count = static_cast<double>(step);
    const bool hidden = !camera.sees(colony, sample(count + 0.5));
    if (stretches.empty() || stretches.back().paint.dashed != hidden) {
      stretches.push_back(
          {.spots = {camera.project(sample(count))}, .paint = hidden ? hidden_paint : path_paint});
    }
    stretches.back().spots.push_back(camera.project(sample(count + 1)));
  }
  for (const Stroke& stretch : stretches) {
    panel.add(Stroke{.spots = stretch.spots,
                     .paint = {.stroke = Ink::paper,
                               .width = stretch.paint.width + 3,
                               .opacity = stretch.paint.dashed ? 0.45 : 0.9}});
  }
  panel.figures.insert(panel.figures.end(), stretches.begin(), stretches.end());
}

void add_axes(Panel& panel, const Camera& camera, Spot centre) {
  const Camera unscaled{camera.to_eye()};
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const Spot heading = unscaled.project(place_of(unit_along(axis)));
    panel.add(Stroke{
        .spots = {centre, centre + heading * 26}, .paint = {.stroke = Ink::muted}, .arrow = true});
    panel.add(Label{.at = centre + heading * 37,
                    .text = std::string(1, "xyz"[axis]),
                    .size = 11,
                    .ink = Ink::muted});
  }
}

}  // namespace

Panel solid_panel(const Instance& colony, std::span<const RationalPoint> path,
                  std::span<const Run> runs, std::span<const std::size_t> shown) {
  Panel panel{.heading = "On the solid", .size = {500, panel_height}};
  Camera camera = best_camera(colony, path);
  camera.frame(colony, {92, 16}, panel.size - Spot{108, 32});
  if (colony.side <= largest_outlined_side) {
    add_cubes(panel, colony, camera, runs);
  } else {
    panel.add(ray_cast(colony, camera, panel.size));
  }
  if (!runs.empty()) {
    add_path(panel, colony, camera, path);
  }
  add_axes(panel, camera, {40, panel_height - 44});
  const std::size_t last = std::max<std::size_t>(runs.size(), 1);
  add_stop(panel, camera.project(place_of(colony.from)), 0, last);
  add_stop(panel, camera.project(place_of(colony.to)), last, last);
  for (const std::size_t index : shown) {
    add_stop(panel, camera.project(place_of(runs[index].from)), index, last);
    add_stop(panel, camera.project(place_of(runs[index].to)), index + 1, last);
  }
  return panel;
}

}  // namespace quod::cubic
