#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "tester/campaign/problem.hpp"
#include "tester/toolchain/program.hpp"

namespace quod::tester {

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

/// One run of a solution, judged.
struct Trial {
  /// With its answer.
  Test test;
  ProcessRun run{};
  RunVerdict verdict = RunVerdict::accepted;
  std::string detail{};
  /// Of a wrong answer, if it is known.
  std::optional<std::size_t> wrong_token{};
  /// Only for an interactive problem.
  std::optional<std::string> transcript{};

  [[nodiscard]] bool failed() const {
    return verdict != RunVerdict::accepted && verdict != RunVerdict::cancelled;
  }
};

/// Runs a solution on tests and gives each a verdict, as a judge does. Safe for several threads.
class Referee {
 public:
  /// All three must outlive it.
  Referee(const Problem& problem, const Program& solution, LauncherPool& launchers, Limits limits)
      : problem_{&problem}, solution_{&solution}, launchers_{&launchers}, limits_{limits} {}

  [[nodiscard]] const Problem& problem() const { return *problem_; }
  [[nodiscard]] Limits limits() const { return limits_; }
  [[nodiscard]] Referee with_time(Seconds time) const {
    return {
        *problem_, *solution_, *launchers_, {.time = time, .memory_bytes = limits_.memory_bytes}};
  }

  /// Throws UsageError if the solution cannot start.
  [[nodiscard]] Trial try_test(Test test, const CancelTest& is_cancelled = {}) const;

 private:
  void judge_ending(Trial& trial, const RunLimits& limits) const;

  const Problem* problem_;
  const Program* solution_;
  LauncherPool* launchers_;
  Limits limits_;
};

/// Runs a solution of the problem, which may use files in place of the standard streams.
[[nodiscard]] ProcessRun run_solution(LauncherPool& launchers, RunRequest request,
                                      const Suite& suite, const CancelTest& is_cancelled = {});

}  // namespace quod::tester
