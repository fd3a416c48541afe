// What `judge` and `stress` share: the candidate, its referees, and the words for what they find.
#pragma once

#include <deque>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "lab/hunt.hpp"

namespace quod::cli {

/// PROBLEM, the candidate, its flags and its limits.
[[nodiscard]] std::vector<Parameter> candidate_parameters();

class TestSession {
 public:
  /// Compiles the candidate. The arguments and the problem must outlive the session.
  TestSession(const Arguments& arguments, const lab::Problem& problem, unsigned threads);

  [[nodiscard]] const lab::Problem& problem() const { return *problem_; }
  [[nodiscard]] const lab::Candidate& candidate() const { return *candidate_; }
  [[nodiscard]] std::span<const lab::Referee> referees() const { return referees_; }

  /// The `quod stress` line for the same candidate and limits, with these further options.
  [[nodiscard]] std::string stress_line(std::vector<std::string> options) const;

  /// A section on what the sanitizers find in the failed run; empty if nothing.
  [[nodiscard]] std::string sanitizer_section(const lab::Trial& trial);

 private:
  const Arguments* arguments_;
  const lab::Problem* problem_;
  std::deque<Launcher> launchers_;
  std::optional<lab::Candidate> candidate_;
  std::vector<lab::Referee> referees_;
};

/// "Worst time 0.12 s of 5.00 s, peak memory ...", and any notes on the runs.
[[nodiscard]] std::string describe_totals(const lab::RunTotals& totals, lab::Limits limits);

/// A section with the end of the run's standard error; empty if there was none.
[[nodiscard]] std::string error_section(const lab::Trial& trial);

}  // namespace quod::cli
