// What the explanation and the picture show of a solution.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "picture/ink.hpp"
#include "problems/snake/steps.hpp"
#include "quod/snake.hpp"

namespace quod::snake {

/// How one kind of cell is shown.
struct CellStyle {
  Ink ink = Ink::none;
  std::string_view glyph;
  std::string_view meaning;
};

/// A solution, as it is shown.
struct Route {
  std::span<const Cell> path;
  std::vector<Step> steps;
  /// The steps that the other solution, if one is shown, does not take.
  std::vector<Step> own_steps{};
};

struct AnswerView {
  /// The style of a body cell that plays no special part.
  static constexpr std::uint8_t plain_style = 1;

  std::string verdict{};
  std::string reason{};
  std::vector<CellStyle> styles{};
  /// Each cell's index in `styles`.
  Grid<std::uint8_t> cells{};
  /// Cells that the obstruction names, and what they are.
  std::vector<Cell> marked{};
  std::string_view mark_meaning{};
  /// None, one or two. They refer to the solution.
  std::vector<Route> routes{};
  /// What a close-up should show.
  Cell focus{};

  /// The top left cell of a window of that size, as near the focus as the board allows.
  [[nodiscard]] Cell origin(int rows, int columns) const {
    return {std::clamp(focus.row - (rows / 2), 0, cells.rows() - rows),
            std::clamp(focus.column - (columns / 2), 0, cells.columns() - columns)};
  }
};

AnswerView view_of(const Instance& snake, const Solution& solution);

/// Marks and colours the cells of a valid obstruction, and returns the argument.
std::string show_obstruction(AnswerView& view, const Instance& snake, const Witness& witness);

}  // namespace quod::snake
