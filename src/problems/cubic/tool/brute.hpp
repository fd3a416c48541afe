#pragma once

#include "quod/cubic.hpp"

namespace quod::cubic {

Solution brute_over_fractions(const Instance& colony, int largest_denominator);

}  // namespace quod::cubic
