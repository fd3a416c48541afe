// Cuts the lines of a grid into cells, however they are separated. docs/puzzle-files.md has the
// rules.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/input/grid_lines.hpp"

namespace quod {

struct TextCell {
  std::string text;  // Empty for a spreadsheet's empty field.
  Place place;
  bool is_before_bar = false;
};

struct TextRow {
  std::vector<TextCell> cells{};
  Place end{};
};

using TextRows = std::vector<TextRow>;

/// What differs between the puzzles.
struct GridSyntax {
  int longest_side = 0;
  /// Bars may then stand between only some cells, and `_` may follow a cell.
  bool has_walls = false;
  /// Signs that belong to the digit before them, even where each character is a cell.
  std::string_view suffixes{};
};

/// The rows may differ in length. Too many or too long rows are raised through the scanner.
[[nodiscard]] TextRows split_into_cells(std::span<const TextLine> lines, const GridSyntax& syntax,
                                        const Scanner& in);

[[nodiscard]] bool is_rectangular(const TextRows& rows);

/// The one spelling of a usual mark for an empty cell: `0` for `00`, `_` for `__`. Empty if the
/// text is no such mark.
[[nodiscard]] std::string_view empty_mark_of(std::string_view text);

}  // namespace quod
