// Answers a Question about a puzzle. All throw InvalidInstance, and the first two OutOfBudget.
#pragma once

#include "families/paths/rules.hpp"

namespace quod::numbered {

Solution answer(const Puzzle& puzzle, Question question, const Budget& budget);

/// Like answer, and keeps the obstruction if one settled it.
Solution answer_with_witness(const Puzzle& puzzle, Question question, const Budget& budget);

/// Tries every walk that obeys the numbers so far. Exponential.
Solution answer_by_brute_force(const Puzzle& puzzle, Question question);

}  // namespace quod::numbered
