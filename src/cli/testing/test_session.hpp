// What `judge` and `stress` share: a solution that is ready to be judged.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/testing/chosen_problem.hpp"
#include "tester/campaign/hunt.hpp"

namespace quod::cli {

/// PROBLEM, the solution, its flags and its limits. `sources` is the kind of SOURCE.
[[nodiscard]] std::vector<Parameter> solution_parameters(Parameter::Kind sources);

/// Like source_paths, but checks that there are sources or else a command.
[[nodiscard]] std::vector<std::string> solution_paths(const Arguments& arguments);

/// From --threads, or else one for each core, up to 4.
[[nodiscard]] unsigned runs_at_a_time(const Arguments& arguments);

class TestSession {
 public:
  /// Builds the source, or without one takes the command. All three references must outlive it.
  TestSession(const Arguments& arguments, const ChosenProblem& chosen, tester::Toolchain& toolchain,
              const std::optional<std::string>& source,
              const std::function<void(std::string_view)>& say, bool sanitized = false);
  TestSession(const TestSession&) = delete;
  TestSession& operator=(const TestSession&) = delete;

  [[nodiscard]] const ChosenProblem& chosen() const { return *chosen_; }
  [[nodiscard]] const tester::Problem& problem() const { return chosen_->problem(); }
  [[nodiscard]] const tester::Program& program() const { return program_; }
  [[nodiscard]] bool has_c_or_cpp_source() const {
    return source_ && program_.language != nullptr && program_.language->is_c_or_cpp();
  }
  /// Whether it is the reference itself, or a copy of it.
  [[nodiscard]] bool is_the_reference() const;
  [[nodiscard]] tester::Referee referee() const {
    return {problem(), program_, toolchain_->launchers(), limits_};
  }

  /// The `quod stress` line for the same solution, parts and limits, with these further options.
  [[nodiscard]] std::string stress_line(std::vector<std::string> options) const;

  /// What the sanitizers found in a run of a build with --sanitize; empty if nothing.
  [[nodiscard]] std::string own_findings(const tester::Trial& trial) const;
  /// A section on what the sanitizers find on the failed test, building with them if need be.
  [[nodiscard]] std::string sanitizer_section(const tester::Trial& trial) const;

 private:
  void apply_allowance(const std::function<void(std::string_view)>& say);

  const Arguments* arguments_;
  const ChosenProblem* chosen_;
  tester::Toolchain* toolchain_;
  std::optional<tester::ProgramSource> source_;
  tester::Program program_;
  tester::Trust trust_;
  tester::Limits limits_;
};

/// Throws UsageError if the runs that passed compared only empty outputs.
void require_some_output(const tester::RunTotals& totals, const tester::Suite& suite);

/// "Worst time 0.12 s of 5.00 s, peak memory ...", and any notes on the runs.
[[nodiscard]] std::string describe_totals(const tester::RunTotals& totals, tester::Limits limits);

}  // namespace quod::cli
