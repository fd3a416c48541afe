// Reads Zip, Numbrix and Hidato, and the lines of a Snake that is not in the judge's format.
#pragma once

#include <string_view>
#include <vector>

#include "core/contract/grid_reader.hpp"
#include "families/paths/rules.hpp"

namespace quod::numbered {

struct Variant {
  Rule rule = Rule::in_order;
  bool has_diagonals = false;
};

/// A puzzle, and what a player has done in it.
struct Progress {
  Puzzle puzzle;
  Grid<int> entries{};  // For Rule::by_step.
  Path drawn{};         // For Rule::in_order.
};

/// The lines of one grid, up to the end of the input or a code fence.
std::vector<TextLine> take_grid_lines(Scanner& in, int most_rows);

/// Reads a valid puzzle. Strict rules take the same spellings.
Puzzle read_puzzle(Variant variant, Scanner& in, const Options& given = {});

/// Also takes entries such as `12?`, or arrows. With Rule::by_step, the numbers may clash.
Progress read_progress(Variant variant, Scanner& in, const Options& given);

/// Whether the line looks more like a row, even a mistyped one, than like a heading.
bool may_be_row(std::string_view line);

}  // namespace quod::numbered
