#pragma once

#include <string>

#include "lab/referee.hpp"

namespace quod::cli {

/// The verdict, the input, both outputs, and why the right one is right.
[[nodiscard]] std::string describe_counterexample(const lab::Problem& problem,
                                                  const lab::Trial& trial);

/// Throws UsageError if the folder holds something, unless forced.
void require_free_folder(const std::string& folder, bool forced);

void save_counterexample(const std::string& folder, const lab::Problem& problem,
                         const lab::Trial& trial);

}  // namespace quod::cli
