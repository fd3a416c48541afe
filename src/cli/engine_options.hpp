// The problems' own options, as parameters of `solve` and `check`.
#pragma once

#include <vector>

#include "cli/command.hpp"
#include "core/contract/entry.hpp"

namespace quod::cli {

/// Followed by the options of all problems.
[[nodiscard]] std::vector<Parameter> with_engine_parameters(std::vector<Parameter> parameters);

/// Throws UsageError for a bad value, or for another problem's option.
[[nodiscard]] Options engine_options(const Entry& entry, const Arguments& arguments);

}  // namespace quod::cli
