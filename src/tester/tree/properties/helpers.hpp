// What several properties need.
#pragma once

#include <vector>

#include "tester/spec/property.hpp"
#include "tester/tree/repair.hpp"

namespace quod::format {

using Extent = PropertyBinder::Extent;

/// That many values of the range, in order, with at least `gap` between neighbours. Empty if the
/// range is too narrow.
[[nodiscard]] std::vector<Integer> rising_values(const Workshop& workshop, VariableId id,
                                                 Interval range, std::size_t count, Integer gap);

/// Moves values that are in order as little as it can, so that they keep `gap` apart in the range.
void spread_apart(std::vector<Integer>& values, Interval range, Integer gap);

/// How many values the variable has to choose from, in terms of the values outside its list.
[[nodiscard]] Term choices_for(const Schema& schema, VariableId id);

/// The same for two variables together: from the least of either to the greatest.
[[nodiscard]] Term choices_for(const Schema& schema, VariableId one, VariableId other);

/// A limit on the length of the property's list; none if no value counts that.
[[nodiscard]] std::vector<Test> limit_on_length(const Schema& schema, const Property& property,
                                                Comparison comparison, Term limit);

/// What a rule demands between two values of one line; `equal` if none does.
[[nodiscard]] Comparison order_between(const Schema& schema, VariableId one, VariableId other);

/// In a tree of that shape, whose vertices count from 0 and come after their parents.
[[nodiscard]] std::uint64_t parent_of(Random& random, std::uint64_t vertex, Shape shape);

}  // namespace quod::format
