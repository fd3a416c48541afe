#pragma once

#include "core/solving/optimality.hpp"
#include "problems/sliding/rules.hpp"

namespace quod::sliding {

/// For complete_by. Throws a Refutation if fewer moves do, or any where `length` is empty.
bool demand_no_shorter(const Grid<Square>& board, const Position& start,
                       std::optional<Moves> length, const Budget& budget, ProofEffort& effort);

}  // namespace quod::sliding
