// Explains and draws an answer, which must be right.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "families/paths/rules.hpp"
#include "picture/explanation.hpp"
#include "picture/scene.hpp"

namespace quod::numbered {

Explanation explain_answer(const Puzzle& puzzle, const Solution& solution);
Scene draw_answer(const Puzzle& puzzle, const Solution& solution);

/// The unsolved puzzle in black on white, under its rule.
Scene draw_sheet(const Puzzle& puzzle);

/// What the explanation and the drawing both say about an answer.
struct AnswerView {
  std::string verdict;  // A clause: "there is exactly one solution".
  std::string reason;
  /// 1 for the obstruction's cells, or for those in which two solutions differ.
  Grid<std::uint8_t> marked;
  std::string_view mark_meaning{};  // Empty if no cell is marked.
  bool chequered = false;           // The reason speaks of light and shaded cells.
};

AnswerView view_of(const Puzzle& puzzle, const Solution& solution);

/// The number to show in each cell, or 0: the clues, and for Numbrix the path's steps.
Grid<int> numbers_shown(const Puzzle& puzzle, const Path& path);

}  // namespace quod::numbered
