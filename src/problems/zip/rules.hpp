// Converts between this problem's types and those of families/paths.
#pragma once

#include "families/paths/rules.hpp"
#include "quod/zip.hpp"

namespace quod::zip {

inline constexpr numbered::Rule rule = numbered::Rule::in_order;

numbered::Puzzle to_puzzle(const Instance& puzzle);
Instance from_puzzle(const numbered::Puzzle& puzzle, Question question = Question::solve);

}  // namespace quod::zip
