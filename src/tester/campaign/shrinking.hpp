#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>

#include "tester/campaign/referee.hpp"

namespace quod::tester {

struct ShrinkPlan {
  /// A run on a large file, or one that meets a limit, counts as several.
  std::uint64_t runs = 0;
  /// With a seed, it also starts afresh from other small failing inputs, and keeps the least
  /// result.
  std::optional<std::uint64_t> restart_seed{};
  /// No step starts after this.
  std::optional<std::chrono::steady_clock::time_point> deadline{};
  std::function<void(std::uint64_t runs, std::size_t bytes)> on_progress{};
};

struct Shrunk {
  Trial trial;
  std::uint64_t runs = 0;
  /// False if the effort ran out, or Ctrl-C came, while there were still moves to try.
  bool finished = true;
};

/// The smallest valid input that it finds on which the solution fails in the same way.
[[nodiscard]] Shrunk shrink_failure(const Referee& referee, Trial failure, const ShrinkPlan& plan);

}  // namespace quod::tester
