// What `judge` and `stress` share: the flags that describe a solution.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/testing/chosen_problem.hpp"
#include "tester/campaign/marking/marks.hpp"
#include "tester/layouts/handins.hpp"

namespace quod::cli {

/// PROBLEM, the solution, its flags and its limits.
[[nodiscard]] std::vector<Parameter> solution_parameters();

/// Like source_paths, but checks them against a command. With neither, a folder that `listen` made
/// gives its own source.
[[nodiscard]] std::vector<std::string> solution_paths(const Arguments& arguments,
                                                      const tester::Languages& languages);

/// The refusal of a command line that names no solution.
[[nodiscard]] UsageError no_solution();

/// From --threads, or else one for each core, up to 4.
[[nodiscard]] unsigned runs_at_a_time(const Arguments& arguments);

/// Builds the source, or without one takes the command. `say` hears how, and with what limits.
[[nodiscard]] tester::Solution solution_from(const Arguments& arguments,
                                             const ChosenProblem& chosen,
                                             tester::Toolchain& toolchain,
                                             const std::optional<std::string>& source,
                                             const std::function<void(std::string_view)>& say);

/// All four must outlive the result. Without handins, it is the command.
[[nodiscard]] std::vector<tester::Submission> submissions_from(
    const Arguments& arguments, const ChosenProblem& chosen, tester::Toolchain& toolchain,
    const std::vector<tester::Handin>& handins, const std::function<void(std::string_view)>& say);

/// The `quod stress` line for the same solution, parts and limits, with these further options.
[[nodiscard]] std::string stress_line(const Arguments& arguments, std::vector<std::string> options);

}  // namespace quod::cli
