#pragma once

#include "families/paths/encoding.hpp"
#include "quod/budget.hpp"
#include "quod/clausal_proof.hpp"

namespace quod::numbered {

/// Throws a Refutation unless the proof shows that the conjecture is false. Its known paths must be
/// solutions.
void demand_refutation(const Conjecture& conjecture, const ClausalProof& proof,
                       const Budget& budget);

}  // namespace quod::numbered
