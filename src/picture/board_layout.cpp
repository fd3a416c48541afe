#include "picture/board_layout.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/text/text.hpp"

namespace quod {
namespace {

constexpr Spot board_margin{40, 22};

/// The least of 1, 2, 5, 10, 20 ... cells that span the distance.
int cells_spanning(double distance, double side) {
  for (int power = 1;; power *= 10) {
    for (const int factor : {1, 2, 5}) {
      if (factor * power * side >= distance) {
        return factor * power;
      }
    }
  }
}

}  // namespace

BoardLayout::BoardLayout(int rows, int columns, double room, Cell origin)
    : rows_{rows},
      columns_{columns},
      origin_{origin},
      side_{std::min(64.0, room / std::max({rows, columns, 1}))} {
  constexpr double least_rounded = 4;
  if (side_ >= least_rounded) {
    side_ = std::floor(side_);
  }
}

Spot BoardLayout::corner(Cell cell) const {
  return board_margin +
         Spot{(cell.column - origin_.column) * side_, (cell.row - origin_.row) * side_};
}

Spot BoardLayout::centre(Cell cell) const {
  return corner(cell) + Spot{side_ / 2, side_ / 2};
}

Box BoardLayout::box(Cell cell, Paint paint, double inset) const {
  const Spot margin{inset * side_, inset * side_};
  return {.corner = corner(cell) + margin,
          .size = Spot{side_, side_} - margin * 2,
          .paint = paint,
          .rounding = margin.x};
}

Panel BoardLayout::bare_panel() const {
  Panel panel{.size = board_margin + Spot{(columns_ * side_) + 16, (rows_ * side_) + 8}};
  Label number{.text = concat(origin_.column + columns_), .size = 11, .ink = Ink::muted};
  const int column_step = cells_spanning(width_of(number) + 8, side_);
  for (int column = origin_.column; column < origin_.column + columns_; ++column) {
    if ((column + 1) % column_step == 0) {
      number.at = {centre({origin_.row, column}).x, 10};
      number.text = concat(column + 1);
      panel.add(number);
    }
  }
  number.align = Align::right;
  const int row_step = cells_spanning(18, side_);
  for (int row = origin_.row; row < origin_.row + rows_; ++row) {
    if ((row + 1) % row_step == 0) {
      number.at = {board_margin.x - 6, centre({row, origin_.column}).y};
      number.text = concat(row + 1);
      panel.add(number);
    }
  }
  return panel;
}

Panel BoardLayout::panel(Grid<Ink> cells) const {
  Panel panel = bare_panel();
  const Spot size{columns_ * side_, rows_ * side_};
  panel.add(Raster{.corner = board_margin, .size = size, .cells = std::move(cells)});
  for (int row = 1; row < rows_ && is_roomy(); ++row) {
    const Spot start = board_margin + Spot{0, row * side_};
    panel.add(Stroke{.spots = {start, start + Spot{size.x, 0}}, .paint = {.stroke = Ink::line}});
  }
  for (int column = 1; column < columns_ && is_roomy(); ++column) {
    const Spot start = board_margin + Spot{column * side_, 0};
    panel.add(Stroke{.spots = {start, start + Spot{0, size.y}}, .paint = {.stroke = Ink::line}});
  }
  panel.add(Box{.corner = board_margin, .size = size, .paint = {.stroke = Ink::muted}});
  return panel;
}

}  // namespace quod
