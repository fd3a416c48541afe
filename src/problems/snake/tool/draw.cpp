#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "core/solving/cells.hpp"
#include "core/text/text.hpp"
#include "generated/snake_tool.hpp"
#include "picture/board_layout.hpp"
#include "picture/scene.hpp"
#include "picture/walked_path.hpp"
#include "problems/snake/rules.hpp"
#include "problems/snake/tool/answer_view.hpp"

namespace quod::snake {
namespace {

constexpr Paint path_paint{.stroke = Ink::answer, .width = 4};
constexpr Paint own_paint{.stroke = Ink::alert, .width = 6};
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

/// A part of the board, and where it is drawn.
struct Frame {
  Cell origin;
  int rows = 0;
  int columns = 0;
  BoardLayout layout;

  [[nodiscard]] bool shows(Cell cell) const {
    return lies_between(cell, origin, {origin.row + rows - 1, origin.column + columns - 1});
  }
};

Frame frame_of(const AnswerView& view, int longest_side, double room) {
  const int rows = std::min(view.cells.rows(), longest_side);
  const int columns = std::min(view.cells.columns(), longest_side);
  const Cell origin = view.origin(rows, columns);
  return {origin, rows, columns, BoardLayout{rows, columns, room, origin}};
}

Panel coloured_panel(const AnswerView& view, const Frame& frame) {
  Grid<Ink> inks{frame.rows, frame.columns};
  for_each_cell(inks, [&](Cell cell) {
    const Cell source{frame.origin.row + cell.row, frame.origin.column + cell.column};
    inks[cell] = view.styles[view.cells[source]].ink;
  });
  Panel panel = frame.layout.panel(inks);
  for (const Cell cell : view.marked) {
    if (frame.shows(cell)) {
      panel.add(Disc{frame.layout.centre(cell), marker_radius(frame.layout), mark_paint});
    }
  }
  return panel;
}

/// A step that leaves the frame stops at its edge.
void add_steps(Panel& panel, const Frame& frame, std::span<const Step> steps, Paint paint) {
  for (const Step step : steps) {
    const Spot from = frame.layout.centre(step.from);
    const Spot to = frame.layout.centre(step.to);
    const Spot middle = (from + to) * 0.5;
    if (frame.shows(step.from) || frame.shows(step.to)) {
      panel.add(Stroke{
          .spots = {frame.shows(step.from) ? from : middle, frame.shows(step.to) ? to : middle},
          .paint = paint});
    }
  }
}

void add_player(Scene& scene, const BoardLayout& layout, std::span<const Cell> path) {
  add_walked_path(scene.panels[0], layout, path, line_paint(layout), 0.6 * marker_radius(layout),
                  head_paint);
  for (const Cell cell : path) {
    scene.step_notes.push_back(concat("row ", cell.row + 1, ", column ", cell.column + 1));
  }
  scene.steps = path.size() - 1;
  scene.legend.push_back({Swatch::disc, head_paint, "the head"});
}

void add_ends(Panel& panel, const Frame& frame, std::span<const Cell> path) {
  const double radius = marker_radius(frame.layout);
  const Spot half{radius, radius};
  if (frame.shows(path.back())) {
    panel.add(Box{
        .corner = frame.layout.centre(path.back()) - half, .size = half * 2, .paint = end_paint});
  }
  if (frame.shows(path.front())) {
    panel.add(Disc{frame.layout.centre(path.front()), radius, start_paint});
  }
}

Panel route_panel(const AnswerView& view, const Frame& frame, const Route& route) {
  Panel panel = coloured_panel(view, frame);
  add_steps(panel, frame, route.steps, line_paint(frame.layout));
  add_steps(panel, frame, route.own_steps,
            {.stroke = own_paint.stroke, .width = 0.5 * frame.layout.side()});
  add_ends(panel, frame, route.path);
  return panel;
}

std::vector<LegendItem> legend_of(const AnswerView& view) {
  std::vector<LegendItem> legend;
  legend.reserve(view.styles.size());
  for (const CellStyle& style : view.styles) {
    legend.push_back(
        {Swatch::box, {.fill = style.ink, .stroke = Ink::line}, std::string{style.meaning}});
  }
  if (!view.marked.empty()) {
    legend.push_back({Swatch::disc, mark_paint, std::string{view.mark_meaning}});
  }
  if (!view.routes.empty()) {
    legend.insert(legend.end(), {{Swatch::line, path_paint, "the path"},
                                 {Swatch::disc, start_paint, "its start"},
                                 {Swatch::box, end_paint, "its end"}});
  }
  if (view.routes.size() > 1) {
    legend.push_back({Swatch::line, own_paint, "a step of this solution only"});
  }
  return legend;
}

}  // namespace

Scene draw(const Instance& snake, const Solution& solution) {
  const AnswerView view = view_of(snake, solution);
  const std::vector<Route>& routes = view.routes;
  const int side = std::max(snake.board.rows(), snake.board.columns());
  const Frame near = frame_of(view, close_up_side, 400);
  Scene scene{.title = "Snake: " + view.verdict, .caption = view.reason, .legend = legend_of(view)};
  if (routes.size() > 1) {
    scene.panels = {route_panel(view, near, routes[0]), route_panel(view, near, routes[1])};
    const std::string part = side > close_up_side ? ", close up" : "";
    scene.panels[0].heading = "One solution" + part;
    scene.panels[1].heading = "Another" + part;
    return scene;
  }
  const Frame whole = frame_of(view, side, side <= longest_whole_side ? 750 : 400);
  scene.panels.push_back(coloured_panel(view, whole));
  if (!routes.empty() && side <= longest_whole_side) {
    if (snake.cycle) {
      add_steps(scene.panels[0], whole, std::span{routes[0].steps}.last(1),
                line_paint(whole.layout));
    }
    add_player(scene, whole.layout, routes[0].path);
  }
  if (!routes.empty()) {
    add_ends(scene.panels[0], whole, routes[0].path);
  }
  if (side > longest_whole_side) {
    scene.panels.push_back(routes.empty() ? coloured_panel(view, near)
                                          : route_panel(view, near, routes[0]));
    scene.panels[0].heading = "The board";
    scene.panels[1].heading = "Close up";
  }
  return scene;
}

}  // namespace quod::snake
