// The problem's limits, and the preconditions that follow from them.
#pragma once

#include "core/input/input_field.hpp"
#include "quod/company.hpp"

namespace quod::company {

inline constexpr Field group_count_field{"n", "the number of groups", {2, 100}, {2, 1'000'000'000}};
inline constexpr Field constraint_count_field{
    "m", "the number of constraints", {1, 10'000}, {1, 1'000'000'000}};
inline constexpr Field relation_field{"s", "a constraint's type", {1, 5}, {1, 5}};

/// As the text counts them, from 1.
constexpr Field group_field(Group groups) {
  return {"", "a group's number", {1, groups}, {1, groups}};
}

/// Throws InvalidInstance.
void require_valid(const Instance& company);

}  // namespace quod::company
