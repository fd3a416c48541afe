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
  for (std::size_t step = 0; step < path.size(); ++step) {
    trail.route.push_back({step, layout.centre(path[step])});
    head.route.push_back({step, layout.centre(path[step]) - start});
  }
  panel.trails.push_back(std::move(trail));
  panel.sprites.push_back(std::move(head));
}

}  // namespace quod
