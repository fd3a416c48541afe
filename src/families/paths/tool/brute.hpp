#pragma once

#include "families/paths/rules.hpp"

namespace quod::numbered {

/// Tries every walk that obeys the numbers so far. Exponential.
Solution answer_by_brute_force(const Puzzle& puzzle, Question question);

std::vector<Path> every_solution(const Puzzle& puzzle);

}  // namespace quod::numbered
