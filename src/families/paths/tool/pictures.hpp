// Answers for people. The solution must be a true one.
#pragma once

#include "families/paths/rules.hpp"
#include "picture/explanation.hpp"
#include "picture/scene.hpp"

namespace quod::numbered {

Explanation explain_answer(const Puzzle& puzzle, const Solution& solution);
Scene draw_answer(const Puzzle& puzzle, const Solution& solution);

/// The unsolved puzzle in black on white, under its rule.
Scene draw_sheet(const Puzzle& puzzle);

}  // namespace quod::numbered
