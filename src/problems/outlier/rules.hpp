// The problem's limits, and the preconditions that follow from them.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/input/input_field.hpp"
#include "problems/outlier/decimal.hpp"
#include "quod/outlier.hpp"

namespace quod::outlier {

inline constexpr Field degree_field{"d", "the degree", {1, 5}, {1, 1'000'000}};

/// There are this many more values than the degree.
inline constexpr std::int64_t spare_values = 3;
/// A right value is within 10^-noise_places of the truth.
inline constexpr std::int64_t noise_places = 6;
inline constexpr std::int64_t contest_whole_digits = 2;
inline constexpr std::int64_t contest_places = 20;

/// The values of an instance, which must outlive them, with the most digits that any has on each
/// side of the point. There are also enough for 1 and for the noise.
struct Values {
  std::vector<Decimal> decimals;
  std::int64_t whole_digits = 1;
  std::int64_t places = noise_places;
};

/// Completes "expected ...".
std::string describe_accepted_value();

/// Throws InvalidInstance.
Values require_valid(const Instance& samples);

}  // namespace quod::outlier
