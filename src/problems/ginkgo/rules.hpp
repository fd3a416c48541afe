// The problem's limits, and the preconditions that follow from them.
#pragma once

#include <string_view>

#include "core/input/input_field.hpp"
#include "quod/ginkgo.hpp"

namespace quod::ginkgo {

inline constexpr Range contest_norms{2, 19'999};
inline constexpr Range contest_parts{-141, 141};

// Past the contest, a part is limited by its length instead.
inline constexpr Field real_field{"m", "the real part", contest_parts, contest_parts};
inline constexpr Field imaginary_field{"n", "the imaginary part", contest_parts, contest_parts};
inline constexpr Field digits_field{"D", "the number of digits in a part", {1, 3}, {1, 1'000'000}};

constexpr std::string_view without_sign(std::string_view part) {
  return part.substr(part.starts_with('-') ? 1 : 0);
}

/// Throws InvalidInstance.
void require_valid(const Instance& number);

}  // namespace quod::ginkgo
