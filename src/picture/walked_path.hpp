#pragma once

#include <cstddef>
#include <span>
#include <utility>

#include "picture/board_layout.hpp"
#include "picture/scene.hpp"

namespace quod {

/// The head starts on the first cell and goes one cell a step, and a line grows behind it.
inline void add_walked_path(Panel& panel, const BoardLayout& layout, std::span<const Cell> path,
                            Paint line, double head_radius, Paint head_paint) {
  const Spot start = layout.centre(path.front());
  Trail trail{.route = {}, .paint = line};
  Sprite head{.figures = {Disc{start, head_radius, head_paint}}};
  // On a large board the head is a speck, so a ring goes with it.
  if (const double ring = panel.size.x / 40; head_radius < ring / 2) {
    head.figures.emplace_back(Disc{start, ring, {.stroke = Ink::paper, .width = ring / 2.5}});
    head.figures.emplace_back(Disc{start, ring, {.stroke = Ink::alert, .width = ring / 5}});
  }
  for (std::size_t step = 0; step < path.size(); ++step) {
    trail.route.push_back({step, layout.centre(path[step])});
    head.route.push_back({step, layout.centre(path[step]) - start});
  }
  panel.trails.push_back(std::move(trail));
  panel.sprites.push_back(std::move(head));
}

}  // namespace quod
