#pragma once

#include "core/solving/optimality.hpp"
#include "problems/capture/rules.hpp"

namespace quod::capture {

/// For complete_by. Throws a Refutation if some move captures more.
bool demand_no_better(const Instance& position, std::int64_t captured, const Budget& budget,
                      ProofEffort& effort);

}  // namespace quod::capture
