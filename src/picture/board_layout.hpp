#pragma once

#include "picture/scene.hpp"

namespace quod {

/// Places the cells of a board, or of a window on one, in a panel, with numbered rows and columns.
class BoardLayout {
 public:
  /// `origin` is the window's top left cell. The board's longer side gets at most `room` pixels.
  BoardLayout(int rows, int columns, double room = 720, Cell origin = {});

  [[nodiscard]] double side() const { return side_; }
  /// Whether a cell has room for an outline and a mark of its own.
  [[nodiscard]] bool is_roomy() const { return side_ >= 9; }
  [[nodiscard]] Spot corner(Cell cell) const;
  [[nodiscard]] Spot centre(Cell cell) const;
  /// The cell, less a margin that is this share of its side.
  [[nodiscard]] Box box(Cell cell, Paint paint, double inset = 0) const;

  /// A panel with the window's cells in these colours, grid lines if there is room, and the
  /// numbers.
  [[nodiscard]] Panel panel(Grid<Ink> cells) const;
  /// A panel with the numbers alone.
  [[nodiscard]] Panel bare_panel() const;

 private:
  int rows_;
  int columns_;
  Cell origin_;
  double side_;
};

}  // namespace quod
