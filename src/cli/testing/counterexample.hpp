// Showing and saving a failed run.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "tester/campaign/excerpt.hpp"
#include "tester/campaign/referee.hpp"
#include "tester/folder/parts.hpp"
#include "tester/toolchain/cache.hpp"

namespace quod::cli {

[[nodiscard]] std::string as_sections(std::span<const tester::Excerpt> excerpts);

/// The verdict, the excerpts, and why the right output is right.
[[nodiscard]] std::string describe_counterexample(const tester::Problem& problem,
                                                  const tester::Trial& trial);

/// Empty if the input has not several cases, or none stands out.
[[nodiscard]] std::string describe_failing_case(const tester::Referee& referee,
                                                const tester::Trial& trial);

/// How the name of an input starts that is saved for a replay, but may not be valid.
inline constexpr std::string_view unconfirmed_input = "unconfirmed-input-";

/// Puts the input in the cache, for a replay or a debugger. Empty if that cannot be written.
[[nodiscard]] std::filesystem::path cached_input(tester::Cache& cache,
                                                 const tester::Problem& problem,
                                                 const tester::Trial& trial);

/// Empty if the language has no known debugger.
[[nodiscard]] std::string debugger_line(const tester::Solution& solution,
                                        const tester::Trial& trial,
                                        const std::filesystem::path& input);

/// Throws UsageError if the folder holds something, unless forced.
void require_free_folder(const std::string& folder, bool forced);
void save_counterexample(const std::string& folder, const tester::Problem& problem,
                         const tester::Trial& trial);

/// Adds it to the folder's tests, unless one has that input, and returns a sentence that says so.
[[nodiscard]] std::string keep_counterexample(const tester::Parts& parts, const tester::Test& test);

}  // namespace quod::cli
