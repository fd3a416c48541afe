// Makes the evidence that the solver's answer lacks, with a SAT solver on the checker's encoding.
#pragma once

#include <optional>

#include "families/paths/encoding.hpp"
#include "quod/budget.hpp"
#include "quod/clausal_proof.hpp"

namespace quod::numbered {

/// Empty if the proof would be too long, or the conjecture is true. Throws OutOfBudget.
[[nodiscard]] std::optional<ClausalProof> refute(const Conjecture& conjecture,
                                                 const Budget& budget);

/// Adds a refutation, if the answer is `unique`, or "none" without an obstruction.
[[nodiscard]] Solution with_refutation(const Puzzle& puzzle, Solution solution,
                                       const Budget& budget);

}  // namespace quod::numbered
