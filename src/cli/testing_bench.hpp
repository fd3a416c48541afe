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

class TestingBench {
 public:
  /// Compiles the candidate. The arguments must outlive the bench.
  TestingBench(const Arguments& arguments, unsigned threads);

  [[nodiscard]] const Entry& entry() const { return referees_.front().entry(); }
  [[nodiscard]] const Candidate& candidate() const { return *candidate_; }
  [[nodiscard]] std::span<const Referee> referees() const { return referees_; }

  /// The `quod stress` line for the same candidate and limits, with these further options.
  [[nodiscard]] std::string stress_line(std::vector<std::string> options) const;

  /// A section on what the sanitizers find in the failed run; empty if nothing.
  [[nodiscard]] std::string sanitizer_section(const Trial& trial);

 private:
  const Arguments* arguments_;
  std::deque<Launcher> launchers_;
  std::optional<Candidate> candidate_;
  std::vector<Referee> referees_;
};

/// "Worst time 0.12 s of 5.00 s, peak memory ...", and any notes on the runs.
[[nodiscard]] std::string describe_tally(const Tally& tally, JudgeLimits limits);

/// A section with the end of the run's standard error; empty if there was none.
[[nodiscard]] std::string error_section(const Trial& trial);

}  // namespace quod::cli
