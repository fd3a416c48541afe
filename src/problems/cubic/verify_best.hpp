#pragma once

#include "core/solving/optimality.hpp"
#include "problems/cubic/rules.hpp"

namespace quod::cubic {

/// For complete_by. Throws a Refutation if a path is shorter, or exists where `length` is empty.
bool demand_no_shorter(const Instance& colony, std::optional<double> length, const Budget& budget,
                       ProofEffort& effort);

}  // namespace quod::cubic
