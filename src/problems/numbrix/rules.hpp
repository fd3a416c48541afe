// Converts between this problem's types and those of families/paths.
#pragma once

#include "families/paths/rules.hpp"
#include "quod/numbrix.hpp"

namespace quod::numbrix {

inline constexpr numbered::Rule rule = numbered::Rule::by_step;

numbered::Puzzle to_puzzle(const Instance& puzzle);
Instance from_puzzle(const numbered::Puzzle& puzzle, Question question = Question::solve);

/// Adds the filled board, if the answer is one.
Solution with_filled_board(const Instance& puzzle, numbered::Solution answer);

}  // namespace quod::numbrix
