// How a solution's time grows with the size of its input.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "tester/campaign/referee.hpp"

namespace quod::tester {

struct Growth {
  double exponent = 0;
  /// At the full size, by extrapolation.
  Seconds estimate{};
};

/// Doubles the size until a run is long enough to measure. Empty if no two runs could be compared.
[[nodiscard]] std::optional<Growth> measure_growth(
    const Referee& referee, std::int64_t full_size,
    const std::function<Test(std::int64_t size)>& test_of_size);

/// "about N², 41 s at N = 200,000, estimated".
[[nodiscard]] std::string describe_growth(const Growth& growth, const std::string& name,
                                          std::int64_t full_size);

}  // namespace quod::tester
