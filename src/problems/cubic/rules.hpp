// The problem's limits, the preconditions that follow from them, and the contest's guarantees.
#pragma once

#include "core/input/input_field.hpp"
#include "quod/cubic.hpp"

namespace quod::cubic {

inline constexpr int contest_side = 3;
inline constexpr Field side_field{"L", "the box's side", {contest_side, contest_side}, {1, 500}};
inline constexpr Field coordinate_field{
    "", "a point's coordinate", {0, contest_side}, {0, side_field.accepted.most}};

/// Throws InvalidInstance.
void require_valid(const Instance& colony);

/// What the contest promises besides. Throws InvalidInstance.
void require_guarantees(const Instance& colony);

}  // namespace quod::cubic
