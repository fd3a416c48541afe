#pragma once

#include <optional>

#include "core/solving/limits.hpp"
#include "problems/ginkgo/gaussian.hpp"

namespace quod::ginkgo {

/// The exact quotient if there is one. The remainder has at most half the divisor's norm.
Gaussian nearest_quotient(const Gaussian& dividend, const Gaussian& divisor);

/// A factor of a composite number, neither a unit nor as large as it, if a bounded effort finds
/// one.
std::optional<Gaussian> proper_factor(const Gaussian& number, Pacer& pacer);

}  // namespace quod::ginkgo
