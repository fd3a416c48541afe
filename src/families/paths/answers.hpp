// Answers a Question about a puzzle.
#pragma once

#include <optional>
#include <vector>

#include "families/paths/rules.hpp"
#include "quod/budget.hpp"

namespace quod::numbered {

/// Throws InvalidInstance, or OutOfBudget at a limit.
Solution answer(const Puzzle& puzzle, Question question, const Budget& budget);

/// Like answer, and keeps the obstruction if one decided the answer.
Solution answer_with_witness(const Puzzle& puzzle, Question question, const Budget& budget);

/// `paths` holds all the solutions, or enough of them to answer the question.
Solution answer_from(Question question, const std::vector<Path>& paths);

/// A short reason why a valid puzzle has no solution, if one of the known kinds applies.
std::optional<Witness> find_obstruction(const Puzzle& puzzle, const Budget& budget);

}  // namespace quod::numbered
