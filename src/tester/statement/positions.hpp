// Bounds that go without saying: the number of a vertex or of an item is at most their count.
#pragma once

#include "tester/statement/subjects.hpp"

namespace quod::format {

/// Only for a value with no upper bound, which the sentences call such a number, and which is one
/// in every sample.
void bound_positions(const Document& document, const Naming& naming, Draft& draft);

/// A bound for "all values" is too wide for a field of a query that is the number of an item. So
/// each field that is such a number in every sample is kept one.
void bound_fields_of_queries(const std::vector<VariableId>& ids, Draft& draft);

}  // namespace quod::format
