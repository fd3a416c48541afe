// The problem's limits, and the preconditions that follow from them.
#pragma once

#include "core/input/input_field.hpp"
#include "quod/light.hpp"

namespace quod::light {

inline constexpr Field balloon_count_field{
    "N", "the number of balloons", {1, 2000}, {1, 100'000'000}};
inline constexpr Field lamp_count_field{"M", "the number of lamps", {1, 15}, {1, 64}};
inline constexpr Field removals_field{"R", "the number of removals", {1, 2000}, {0, 100'000'000}};
inline constexpr Field coordinate_field{
    "", "a coordinate", {-499, 499}, {-1'000'000'000, 1'000'000'000}};
inline constexpr Field radius_field{"", "a radius", {1, 499}, {1, 1'000'000'000}};
inline constexpr Field brightness_field{"", "a brightness", {1, 79'999}, {1, 100'000'000}};

/// Throws InvalidInstance.
void require_valid(const Instance& scene);

/// Whether a change of the radius by less than 0.01 would hide or reveal the lamp.
/// For the contest's coordinates.
[[nodiscard]] bool is_close_call(const Balloon& balloon, Point lamp, Point target);

}  // namespace quod::light
