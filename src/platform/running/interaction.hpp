// Two programs that talk to each other.
#pragma once

#include <string>

#include "platform/running/process.hpp"

namespace quod {

struct Interaction {
  ProcessRun solution;
  ProcessRun interactor;
  bool interactor_ended_first = false;
  /// The first megabyte. Lines start with `<` from the interactor, and `>` from the solution.
  std::string transcript{};
};

/// Carries each one's output to the other. The solution's wall clock restarts whenever either
/// writes, so it measures a stall. The interactor's starts when the solution has ended. If the
/// interactor ends first and not with `success`, the solution is stopped.
[[nodiscard]] Interaction interact(LauncherPool& pool, const RunRequest& solution,
                                   const RunRequest& interactor, int success,
                                   const CancelTest& is_cancelled);

}  // namespace quod
