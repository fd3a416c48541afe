// The problem's limits, and the preconditions that follow from them.
#pragma once

#include <cstdint>

#include "core/input/input_field.hpp"
#include "quod/capture.hpp"

namespace quod::capture {

/// The judge has two editions of the task. Only the longest side differs.
enum class Edition : std::uint8_t { easy, hard };

constexpr Range contest_sides(Edition edition) {
  return {3, edition == Edition::easy ? 20 : 1000};
}

inline constexpr Range accepted_sides{1, 40'000};

constexpr Field rows_field(Edition edition) {
  return {"N", "the number of rows", contest_sides(edition), accepted_sides};
}

constexpr Field columns_field(Edition edition) {
  return {"M", "the number of columns", contest_sides(edition), accepted_sides};
}

inline constexpr Field point_field{"", "a point", {0, 2}, {0, 2}};

inline constexpr int contest_stones = 2;
inline constexpr Field stones_field{
    "K", "the number of stones", {contest_stones, contest_stones}, {0, 1'000'000'000}};

/// Throws InvalidInstance. Whether every group has a liberty is checked by require_liberties.
void require_valid(const Instance& position, const Budget& budget);

/// The contest's task places exactly two stones, where the library places at most that many.
void require_two_empty_points(const Grid<Point>& board);

}  // namespace quod::capture
