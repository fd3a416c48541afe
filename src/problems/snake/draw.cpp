#include <algorithm>
#include <span>
#include <string>
#include <utility>

#include "core/cells.hpp"
#include "core/text.hpp"
#include "picture/board_layout.hpp"
#include "picture/scene.hpp"
#include "problems/snake/entry.hpp"
#include "problems/snake/portrait.hpp"

namespace quod::snake {
namespace {

constexpr Paint path_paint{.stroke = Ink::answer, .width = 4};
constexpr Paint start_paint{.fill = Ink::good, .stroke = Ink::paper, .width = 1.5};
constexpr Paint head_paint{.fill = Ink::accent, .stroke = Ink::dark, .width = 1.5};
constexpr Paint end_paint{.fill = Ink::accent_soft, .stroke = Ink::dark, .width = 2};
constexpr Paint mark_paint{.fill = Ink::alert, .stroke = Ink::paper, .width = 1.5};
constexpr int longest_whole_side = 150;
constexpr int close_up_side = 30;

double marker_radius(const BoardLayout& layout) {
  return std::max(5.0, 0.32 * layout.side());
}

Paint line_paint(const BoardLayout& layout) {
  return {.stroke = path_paint.stroke, .width = 0.3 * layout.side()};
}

/// A window with its tints, marks and the path's ends. `traced` adds the steps inside it.
Panel window_panel(const Portrait& portrait, const BoardLayout& layout, Cell origin, Grid<Ink> inks,
                   std::span<const Cell> traced) {
  for_each_cell(inks, [&](Cell cell) {
    inks[cell] =
        portrait.tints[portrait.cells[{origin.row + cell.row, origin.column + cell.column}]].ink;
  });
  Panel panel = layout.panel(inks);
  const auto shown = [&](Cell cell) {
    return inks.contains({cell.row - origin.row, cell.column - origin.column});
  };
  for (std::size_t step = 1; step < traced.size(); ++step) {
    const Spot from = layout.centre(traced[step - 1]);
    const Spot to = layout.centre(traced[step]);
    const Spot middle = (from + to) * 0.5;
    if (shown(traced[step - 1]) || shown(traced[step])) {
      panel.add(Stroke{
          .spots = {shown(traced[step - 1]) ? from : middle, shown(traced[step]) ? to : middle},
          .paint = line_paint(layout)});
    }
  }
  for (const Cell cell : portrait.marked) {
    if (shown(cell)) {
      panel.add(Disc{layout.centre(cell), marker_radius(layout), mark_paint});
    }
  }
  return panel;
}

/// The head starts on the first cell, and the trail grows behind it.
void add_player(Scene& scene, const BoardLayout& layout, std::span<const Cell> path) {
  const Spot start = layout.centre(path.front());
  Trail trail{.route = {}, .paint = line_paint(layout)};
  Sprite head{.figures = {Disc{start, 0.6 * marker_radius(layout), head_paint}}};
  for (std::size_t step = 0; step < path.size(); ++step) {
    trail.route.push_back({step, layout.centre(path[step])});
    head.route.push_back({step, layout.centre(path[step]) - start});
    scene.step_notes.push_back(
        concat("row ", path[step].row + 1, ", column ", path[step].column + 1));
  }
  scene.steps = path.size() - 1;
  scene.panels[0].trails.push_back(std::move(trail));
  scene.panels[0].sprites.push_back(std::move(head));
  scene.legend.push_back({Swatch::disc, head_paint, "the head"});
}

void add_ends(Panel& panel, const BoardLayout& layout, std::span<const Cell> path) {
  const Spot half{marker_radius(layout), marker_radius(layout)};
  panel.add(Box{.corner = layout.centre(path.back()) - half, .size = half * 2, .paint = end_paint});
  panel.add(Disc{layout.centre(path.front()), marker_radius(layout), start_paint});
}

}  // namespace

Scene draw(const Instance& snake, const Solution& solution) {
  const Portrait portrait = portrait_of(snake.board, solution);
  const std::span<const Cell> path{solution.path};
  const int rows = snake.board.rows();
  const int columns = snake.board.columns();
  const bool whole = std::max(rows, columns) <= longest_whole_side;
  const BoardLayout layout{rows, columns, whole ? 750.0 : 400.0};
  Scene scene{.title = "Snake: " + portrait.verdict,
              .caption = portrait.reason,
              .panels = {window_panel(portrait, layout, {}, {rows, columns}, {})}};
  for (const Tint& tint : portrait.tints) {
    scene.legend.push_back(
        {Swatch::box, {.fill = tint.ink, .stroke = Ink::line}, std::string{tint.meaning}});
  }
  if (!portrait.marked.empty()) {
    scene.legend.push_back({Swatch::disc, mark_paint, std::string{portrait.mark_meaning}});
  }
  if (!path.empty()) {
    scene.legend.insert(scene.legend.end(), {{Swatch::line, path_paint, "the path"},
                                             {Swatch::disc, start_paint, "its start"},
                                             {Swatch::box, end_paint, "its end"}});
    add_ends(scene.panels[0], layout, path);
    if (whole) {
      add_player(scene, layout, path);
    }
  }
  if (!whole) {
    const Grid<Ink> window{std::min(rows, close_up_side), std::min(columns, close_up_side)};
    const Cell origin = portrait.origin(window.rows(), window.columns());
    const BoardLayout near{window.rows(), window.columns(), 400, origin};
    scene.panels[0].heading = "The board";
    Panel& close_up = scene.panels.emplace_back(window_panel(portrait, near, origin, window, path));
    close_up.heading = "Close up";
    if (!path.empty()) {
      close_up.add(Disc{near.centre(path.front()), marker_radius(near), start_paint});
    }
  }
  return scene;
}

}  // namespace quod::snake
