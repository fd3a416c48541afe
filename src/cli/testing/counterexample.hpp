// Showing and saving a failed run.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "tester/campaign/excerpt.hpp"
#include "tester/campaign/referee.hpp"
#include "tester/folder/parts.hpp"

namespace quod::cli {

[[nodiscard]] std::string as_sections(std::span<const tester::Excerpt> excerpts);

/// The verdict, the excerpts, and why the right output is right.
[[nodiscard]] std::string describe_counterexample(const tester::Problem& problem,
                                                  const tester::Trial& trial);

/// Throws UsageError if the folder holds something, unless forced.
void require_free_folder(const std::string& folder, bool forced);
void save_counterexample(const std::string& folder, const tester::Problem& problem,
                         const tester::Trial& trial);

/// Adds it to the folder's tests, unless one has that input, and returns a sentence that says so.
[[nodiscard]] std::string keep_counterexample(const tester::Parts& parts, const tester::Test& test);

}  // namespace quod::cli
