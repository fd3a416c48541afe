// The problem's limits, and the preconditions that follow from them.
#pragma once

#include <cstdint>

#include "core/input/input_field.hpp"
#include "quod/automaton.hpp"

namespace quod::automaton {

inline constexpr std::int64_t largest_number = 1'000'000'000'000'000'000;

inline constexpr Field cell_count_field{"N", "the number of cells", {1, 50}, {1, 4'000'000}};
inline constexpr Field modulus_field{"M", "the modulus", {1, 1000}, {1, largest_number}};
inline constexpr Field left_field{"A", "the left weight", {0, 999}, {0, largest_number - 1}};
inline constexpr Field centre_field{"B", "the centre weight", {0, 999}, {0, largest_number - 1}};
inline constexpr Field right_field{"C", "the right weight", {0, 999}, {0, largest_number - 1}};
inline constexpr Field cell_field{"", "a cell's value", {0, 999}, {0, largest_number - 1}};
inline constexpr Field steps_field{
    "T", "the number of steps", {0, 1'000'000'000}, {0, largest_number}};

/// The field, narrowed to the residues of an accepted modulus.
constexpr Field below(std::uint64_t modulus, Field field) {
  field.contest = field.accepted = {0, static_cast<std::int64_t>(modulus) - 1};
  return field;
}

/// Throws InvalidInstance.
void require_valid(const Instance& row);

}  // namespace quod::automaton
