// The problem's limits, and the preconditions that follow from them.
#pragma once

#include "core/input/input_field.hpp"
#include "quod/spacing.hpp"

namespace quod::spacing {

inline constexpr Field width_field{"W", "the width", {3, 80'000}, {3, 1'000'000'000}};
inline constexpr Field word_count_field{
    "N", "the number of words", {2, 50'000}, {1, 1'000'000'000}};

constexpr Columns longest_word(Columns width) {
  return (width - 1) / 2;
}

constexpr Field word_length_field(Columns width) {
  const Range lengths{1, longest_word(width)};
  return {"", "a word's length, under half the width", lengths, lengths};
}

/// Throws InvalidInstance.
void require_valid(const Instance& text);

}  // namespace quod::spacing
