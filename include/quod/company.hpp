// Company Organization: how many of a list of constraints on sets can hold, taken in order.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "quod/budget.hpp"

namespace quod::company {

/// A set of employees, by its index from 0.
using Group = std::int32_t;

/// The values are the types of the judge's format.
enum class Relation : std::uint8_t { subset = 1, equal, unequal, disjoint, overlapping };

/// For `subset`, the first group lies within the second. The other relations are symmetric.
struct Constraint {
  Relation relation = Relation::subset;
  Group first = 0;
  Group second = 0;
};

struct Instance {
  /// From 2 to 10^9. Groups that no constraint names cost nothing.
  Group groups = 0;
  /// From 1 to 10^9, each on two different groups.
  std::vector<Constraint> constraints;
};

struct Solution {
  /// The largest k for which the first k constraints can hold together.
  std::size_t longest_prefix = 0;
};

/// For m constraints that name n groups: O(m * (1 + n / 64) * log m) expected time and O(m)
/// memory. Throws InvalidInstance, or OutOfBudget at a limit.
[[nodiscard]] Solution solve(const Instance& company, const Budget& budget = {});

}  // namespace quod::company
