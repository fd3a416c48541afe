#include <algorithm>
#include <string>
#include <string_view>

#include "core/text/text.hpp"
#include "generated/snake_tool.hpp"
#include "picture/explanation.hpp"
#include "problems/snake/tool/answer_view.hpp"

namespace quod::snake {
namespace {

/// The part of the board that the picture shows, and how far to the right.
struct Viewport {
  Cell origin;
  int rows = 0;
  int columns = 0;
  /// Cells are two places apart, which leaves room for the steps between them.
  int row_pitch = 2;
  int indent = 0;

  void put_between(TextPicture& picture, Step step, std::string_view glyph, Ink ink) const {
    const int down = step.from.row + step.to.row - (2 * origin.row);
    const int across = step.from.column + step.to.column - (2 * origin.column);
    if (down >= 0 && down < (2 * rows) - 1 && across >= 0 && across < (2 * columns) - 1) {
      picture.put(down * row_pitch / 2, indent + across, glyph, ink);
    }
  }
  void put(TextPicture& picture, Cell cell, std::string_view glyph, Ink ink) const {
    put_between(picture, {cell, cell}, glyph, ink);
  }
};

void text_cells(TextPicture& picture, const Viewport& viewport, const AnswerView& view) {
  for (int row = viewport.origin.row; row < viewport.origin.row + viewport.rows; ++row) {
    for (int column = viewport.origin.column; column < viewport.origin.column + viewport.columns;
         ++column) {
      const CellStyle& style = view.styles[view.cells[{row, column}]];
      viewport.put(picture, {row, column}, style.glyph, style.ink);
    }
  }
  for (const Cell cell : view.marked) {
    viewport.put(picture, cell, "!", Ink::alert);
  }
}

void text_route(TextPicture& picture, const Viewport& viewport, const Route& route) {
  for (const Step step : route.steps) {
    viewport.put_between(picture, step, step.from.row == step.to.row ? "-" : "|", Ink::answer);
  }
  for (const Step step : route.own_steps) {
    viewport.put_between(picture, step, "*", Ink::alert);
  }
  viewport.put(picture, route.path.back(), "E", Ink::accent);
  viewport.put(picture, route.path.front(), "S", Ink::good);
}

std::string key_to(const AnswerView& view) {
  std::string key;
  for (const CellStyle& style : view.styles) {
    append(key, key.empty() ? "" : "   ", style.glyph, ' ', style.meaning);
  }
  if (!view.marked.empty()) {
    append(key, "   ! ", view.mark_meaning);
  }
  if (!view.routes.empty()) {
    key += "   S start   E end";
  }
  if (view.routes.size() > 1) {
    key += "   * a step of this solution only";
  }
  return key;
}

TextPicture text_picture_of(const AnswerView& view) {
  const int rows = std::min(view.cells.rows(), 24);
  const int columns = std::min(view.cells.columns(), view.routes.size() > 1 ? 19 : 40);
  const Cell origin = view.origin(rows, columns);
  Viewport viewport{origin, rows, columns, view.routes.empty() ? 1 : 2};
  TextPicture picture;
  if (view.routes.empty()) {
    text_cells(picture, viewport, view);
  }
  for (const Route& route : view.routes) {
    text_cells(picture, viewport, view);
    text_route(picture, viewport, route);
    viewport.indent += (2 * columns) + 4;
  }
  if (rows < view.cells.rows() || columns < view.cells.columns()) {
    picture.row(concat("(rows ", origin.row + 1, " to ", origin.row + rows, ", columns ",
                       origin.column + 1, " to ", origin.column + columns, ')'),
                Ink::muted);
  }
  picture.row().row(key_to(view), Ink::muted);
  return picture;
}

}  // namespace

Explanation explain(const Instance& snake, const Solution& solution) {
  const AnswerView view = view_of(snake, solution);
  return {.answer = view.verdict + '.', .reasons = {view.reason}, .picture = text_picture_of(view)};
}

}  // namespace quod::snake
