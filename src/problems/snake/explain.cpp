#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"
#include "picture/explanation.hpp"
#include "problems/snake/entry.hpp"
#include "problems/snake/portrait.hpp"

namespace quod::snake {
namespace {

Sketch sketch_of(const Portrait& portrait, const std::vector<Cell>& path) {
  const int rows = std::min(portrait.cells.rows(), 24);
  const int columns = std::min(portrait.cells.columns(), 40);
  const Cell origin = portrait.origin(rows, columns);
  // Cells are two places apart, which leaves room for the steps between them.
  const int row_pitch = path.empty() ? 1 : 2;
  Sketch sketch;
  const auto put_between = [&](Cell from, Cell to, std::string_view glyph, Ink ink) {
    const int down = from.row + to.row - (2 * origin.row);
    const int across = from.column + to.column - (2 * origin.column);
    if (down >= 0 && down < (2 * rows) - 1 && across >= 0 && across < (2 * columns) - 1) {
      sketch.put(down * row_pitch / 2, across, glyph, ink);
    }
  };
  for (int row = origin.row; row < origin.row + rows; ++row) {
    for (int column = origin.column; column < origin.column + columns; ++column) {
      const Tint& tint = portrait.tints[portrait.cells[{row, column}]];
      put_between({row, column}, {row, column}, tint.glyph, tint.ink);
    }
  }
  std::string key;
  for (const Tint& tint : portrait.tints) {
    append(key, tint.glyph, ' ', tint.meaning, "   ");
  }
  for (std::size_t step = 1; step < path.size(); ++step) {
    put_between(path[step - 1], path[step], path[step - 1].row == path[step].row ? "-" : "|",
                Ink::answer);
  }
  for (const Cell cell : portrait.marked) {
    put_between(cell, cell, "!", Ink::alert);
  }
  if (!path.empty()) {
    put_between(path.back(), path.back(), "E", Ink::accent);
    put_between(path.front(), path.front(), "S", Ink::good);
    key += "S start   E end";
  } else if (!portrait.marked.empty()) {
    append(key, "! ", portrait.mark_meaning);
  }
  if (rows < portrait.cells.rows() || columns < portrait.cells.columns()) {
    sketch.row(concat("(rows ", origin.row + 1, " to ", origin.row + rows, ", columns ",
                      origin.column + 1, " to ", origin.column + columns, ')'),
               Ink::muted);
  }
  sketch.row().row(key, Ink::muted);
  return sketch;
}

}  // namespace

Explanation explain(const Instance& snake, const Solution& solution) {
  const Portrait portrait = portrait_of(snake.board, solution);
  return {.answer = portrait.verdict + '.',
          .reasons = {portrait.reason},
          .sketch = sketch_of(portrait, solution.path)};
}

}  // namespace quod::snake
