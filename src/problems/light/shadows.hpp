// Which lamps each balloon hides.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/solving/limits.hpp"
#include "quod/light.hpp"

namespace quod::light {

/// Bit i stands for lamp i.
using LampSet = std::uint64_t;

constexpr LampSet only(std::size_t lamp) {
  return LampSet{1} << lamp;
}

/// One set for each balloon. Exact at every accepted size. O(balloons * lamps).
[[nodiscard]] std::vector<LampSet> shadows_of(std::span<const Balloon> balloons,
                                              std::span<const Lamp> lamps, Point target,
                                              Pacer& pacer);

}  // namespace quod::light
