#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "lab/candidate.hpp"
#include "lab/problem.hpp"

namespace quod::lab {

enum class RunVerdict : std::uint8_t {
  accepted,
  wrong_answer,
  crash,
  time_limit,
  memory_limit,
  output_limit,
  cancelled
};

/// "wrong answer", "time limit exceeded".
[[nodiscard]] std::string_view name_of(RunVerdict verdict);

/// One run of the candidate, judged.
struct Trial {
  TestFile file;
  std::string expected;
  ProcessRun run;
  RunVerdict verdict = RunVerdict::accepted;
  std::string detail{};

  [[nodiscard]] bool failed() const {
    return verdict != RunVerdict::accepted && verdict != RunVerdict::cancelled;
  }
};

/// Runs a candidate on test files and rules on each, as a judge does. For one thread at a time.
class Referee {
 public:
  /// All three must outlive it.
  Referee(const Problem& problem, const Candidate& candidate, Launcher& launcher, Limits limits)
      : problem_{&problem}, candidate_{&candidate}, launcher_{&launcher}, limits_{limits} {}

  [[nodiscard]] const Problem& problem() const { return *problem_; }
  [[nodiscard]] Limits limits() const { return limits_; }
  [[nodiscard]] Referee with_time(Seconds time) const {
    return {
        *problem_, *candidate_, *launcher_, {.time = time, .memory_bytes = limits_.memory_bytes}};
  }

  /// Throws UsageError if the candidate cannot start.
  [[nodiscard]] Trial try_file(TestFile file, const std::function<bool()>& is_cancelled = {}) const;

 private:
  void decide_verdict(Trial& trial, std::string_view input) const;

  const Problem* problem_;
  const Candidate* candidate_;
  Launcher* launcher_;
  Limits limits_;
};

}  // namespace quod::lab
