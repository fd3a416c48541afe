// What `judge` and `stress` share: the flags that describe a solution.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/testing/chosen_problem.hpp"
#include "tester/campaign/referee.hpp"

namespace quod::cli {

/// PROBLEM, the solution, its flags and its limits. `sources` is the kind of SOURCE.
[[nodiscard]] std::vector<Parameter> solution_parameters(Parameter::Kind sources);

/// Like source_paths, but checks that there are sources or else a command.
[[nodiscard]] std::vector<std::string> solution_paths(const Arguments& arguments);

/// From --threads, or else one for each core, up to 4.
[[nodiscard]] unsigned runs_at_a_time(const Arguments& arguments);

/// Builds the source, or without one takes the command. `say` hears how, and with what limits.
[[nodiscard]] tester::Solution solution_from(const Arguments& arguments,
                                             const ChosenProblem& chosen,
                                             tester::Toolchain& toolchain,
                                             const std::optional<std::string>& source,
                                             const std::function<void(std::string_view)>& say);

/// The `quod stress` line for the same solution, parts and limits, with these further options.
[[nodiscard]] std::string stress_line(const Arguments& arguments, std::vector<std::string> options);

}  // namespace quod::cli
