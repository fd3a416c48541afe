// Bounds that go without saying: the number of a vertex or of an item is at most their count.
#pragma once

#include "tester/statement/subjects.hpp"

namespace quod::format {

/// Only for a value with no upper bound, which the sentences call such a number, and which is one
/// in every sample.
void bound_positions(const Document& document, const Naming& naming, Draft& draft);

}  // namespace quod::format
