// Company Organization: how many of a list of constraints on sets can hold, taken in order.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "quod/budget.hpp"
#include "quod/verdict.hpp"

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
  Group group_count = 0;
  /// From 1 to 10^9, each on two different groups.
  std::vector<Constraint> constraints;
};

/// The one or two groups that hire an employee, who then also joins every group that the prefix's
/// `subset` and `equal` constraints put around them, and no other.
using Employee = std::vector<Group>;

struct Witness {
  /// For each `unequal` or `overlapping` constraint of the prefix, in order, one who meets it.
  std::vector<Employee> employees;
  /// The rising indices of constraints that cannot hold together, though any fewer of them can.
  /// The last is the first one after the prefix. Empty if all constraints hold.
  std::vector<std::size_t> conflict;
};

struct Solution {
  /// The largest k for which the first k constraints can hold together.
  std::size_t longest_prefix = 0;
  std::optional<Witness> witness{};
};

/// For m constraints that name n groups: O(m * (1 + n / 64) * log m) expected time and O(m)
/// memory. Throws InvalidInstance, or OutOfBudget at a limit.
[[nodiscard]] Solution solve(const Instance& company, const Budget& budget = {});

/// Like solve, and fills in the witness.
[[nodiscard]] Solution solve_with_witness(const Instance& company, const Budget& budget = {});

/// Proof::complete if the employees meet the prefix and the conflict rules out a longer one.
/// O(m * (1 + n / 64)) time.
[[nodiscard]] Verdict verify(const Instance& company, const Solution& claim,
                             const Budget& budget = {});

}  // namespace quod::company
