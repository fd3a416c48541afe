// The problem's limits, and the preconditions that follow from them.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/input/input_field.hpp"
#include "quod/weights.hpp"

namespace quod::weights {

inline constexpr std::int32_t largest_contest_difference = 1'000'000;

inline constexpr Field sample_count_field{
    "N", "the number of samples", {2, 100'000}, {1, 1'000'000'000}};
inline constexpr Field operation_count_field{
    "M", "the number of operations", {1, 100'000}, {1, 1'000'000'000}};
// A chain through all the samples then spans less than 10^18.
inline constexpr Field difference_field{
    "w", "the difference", {0, largest_contest_difference}, {-1'000'000'000, 1'000'000'000}};

/// Samples as a text numbers them.
constexpr Field sample_field(Sample count) {
  return {"", "a sample", {1, count}, {1, count}};
}

/// Throws InvalidInstance. A contradiction is found only while solving.
void require_valid(const Instance& log, const Budget& budget);
/// All but the differences, for a caller that branches on the kind of each operation anyway.
void require_valid_samples(const Instance& log, const Budget& budget);

std::size_t count_questions(const Instance& log);

}  // namespace quod::weights
