// Converts between this problem's types and those of families/paths.
#pragma once

#include "families/paths/rules.hpp"
#include "quod/zip.hpp"

namespace quod::zip {

struct Own {
  using Instance = zip::Instance;

  static constexpr numbered::Rule rule = numbered::Rule::in_order;
  static constexpr bool has_diagonals = false;

  static numbered::Puzzle to_puzzle(const Instance& puzzle);
  static Instance from_puzzle(const numbered::Puzzle& puzzle, Question question = Question::solve);
};

}  // namespace quod::zip
