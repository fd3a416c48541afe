#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/text.hpp"
#include "generated/snake_tool.hpp"
#include "picture/explanation.hpp"
#include "problems/snake/tool/portrait.hpp"

namespace quod::snake {
namespace {

/// The part of the board that the sketch shows, and how far to the right.
struct View {
  Cell origin;
  int rows = 0;
  int columns = 0;
  /// Cells are two places apart, which leaves room for the steps between them.
  int row_pitch = 2;
  int indent = 0;

  void put_between(Sketch& sketch, Step step, std::string_view glyph, Ink ink) const {
    const int down = step.from.row + step.to.row - (2 * origin.row);
    const int across = step.from.column + step.to.column - (2 * origin.column);
    if (down >= 0 && down < (2 * rows) - 1 && across >= 0 && across < (2 * columns) - 1) {
      sketch.put(down * row_pitch / 2, indent + across, glyph, ink);
    }
  }
  void put(Sketch& sketch, Cell cell, std::string_view glyph, Ink ink) const {
    put_between(sketch, {cell, cell}, glyph, ink);
  }
};

void sketch_cells(Sketch& sketch, const View& view, const Portrait& portrait) {
  for (int row = view.origin.row; row < view.origin.row + view.rows; ++row) {
    for (int column = view.origin.column; column < view.origin.column + view.columns; ++column) {
      const Tint& tint = portrait.tints[portrait.cells[{row, column}]];
      view.put(sketch, {row, column}, tint.glyph, tint.ink);
    }
  }
  for (const Cell cell : portrait.marked) {
    view.put(sketch, cell, "!", Ink::alert);
  }
}

void sketch_route(Sketch& sketch, const View& view, const Route& route) {
  for (const Step step : route.steps) {
    view.put_between(sketch, step, step.from.row == step.to.row ? "-" : "|", Ink::answer);
  }
  for (const Step step : route.own_steps) {
    view.put_between(sketch, step, "*", Ink::alert);
  }
  view.put(sketch, route.path.back(), "E", Ink::accent);
  view.put(sketch, route.path.front(), "S", Ink::good);
}

std::string key_to(const Portrait& portrait) {
  std::string key;
  for (const Tint& tint : portrait.tints) {
    append(key, key.empty() ? "" : "   ", tint.glyph, ' ', tint.meaning);
  }
  if (!portrait.marked.empty()) {
    append(key, "   ! ", portrait.mark_meaning);
  }
  append(key, portrait.routes.empty() ? "" : "   S start   E end",
         portrait.routes.size() > 1 ? "   * a step of this solution only" : "");
  return key;
}

Sketch sketch_of(const Portrait& portrait) {
  const int rows = std::min(portrait.cells.rows(), 24);
  const int columns = std::min(portrait.cells.columns(), portrait.routes.size() > 1 ? 19 : 40);
  const Cell origin = portrait.origin(rows, columns);
  View view{origin, rows, columns, portrait.routes.empty() ? 1 : 2};
  Sketch sketch;
  if (portrait.routes.empty()) {
    sketch_cells(sketch, view, portrait);
  }
  for (const Route& route : portrait.routes) {
    sketch_cells(sketch, view, portrait);
    sketch_route(sketch, view, route);
    view.indent += (2 * columns) + 4;
  }
  if (rows < portrait.cells.rows() || columns < portrait.cells.columns()) {
    sketch.row(concat("(rows ", origin.row + 1, " to ", origin.row + rows, ", columns ",
                      origin.column + 1, " to ", origin.column + columns, ')'),
               Ink::muted);
  }
  sketch.row().row(key_to(portrait), Ink::muted);
  return sketch;
}

}  // namespace

Explanation explain(const Instance& snake, const Solution& solution) {
  const Portrait portrait = portrait_of(snake, solution);
  return {.answer = portrait.verdict + '.',
          .reasons = {portrait.reason},
          .sketch = sketch_of(portrait)};
}

}  // namespace quod::snake
