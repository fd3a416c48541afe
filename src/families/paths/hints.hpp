// Hints for a person, by the deductions that a person makes. docs/puzzles.md lists them.
#pragma once

#include <optional>
#include <vector>

#include "families/paths/rules.hpp"
#include "quod/budget.hpp"

namespace quod::numbered {

// Both throw InvalidInstance, or OutOfBudget at a limit. The public headers describe the arguments.
[[nodiscard]] Hint hint_for_entries(const Puzzle& puzzle, const Grid<int>& entries,
                                    const Budget& budget);
[[nodiscard]] Hint hint_for_drawn_path(const Puzzle& puzzle, const Path& drawn,
                                       const Budget& budget);

// Both follow the deductions along the puzzle's one solution. For each step that they leave to
// trial and error, they give a cell whose number would help.
[[nodiscard]] std::vector<Cell> trials_in_filling(const Puzzle& puzzle, const Path& solution);
[[nodiscard]] std::vector<Cell> trials_in_drawing(const Puzzle& puzzle, const Path& solution);

}  // namespace quod::numbered
