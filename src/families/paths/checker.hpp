// Checks claims. It shares only rules.hpp with the code that makes them.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "families/paths/rules.hpp"
#include "quod/budget.hpp"
#include "quod/verdict.hpp"

namespace quod::numbered {

/// The first step that breaks a rule, and how. The path may stop short, and hold any cells.
std::optional<std::string> first_wrong_step(const Puzzle& puzzle, std::span<const Cell> path);

Verdict check_claim(const Puzzle& puzzle, Question question, const Solution& claim,
                    const Budget& budget);

/// Throws Refutation unless the witness shows that the puzzle has no solution.
void demand_obstruction(const Puzzle& puzzle, const Witness& witness);

}  // namespace quod::numbered
