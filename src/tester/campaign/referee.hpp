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

/// Why a failed run may be no fault of the solution.
struct Doubts {
  bool input_may_be_invalid = false;
  bool output_may_be_right = false;

  [[nodiscard]] bool any() const { return input_may_be_invalid || output_may_be_right; }
};

/// One run of a solution, judged.
struct Trial {
  /// With its answer.
  Test test;
  ProcessRun run{};
  RunVerdict verdict = RunVerdict::accepted;
  std::string detail{};
  /// Of a wrong answer, if it is known.
  std::optional<std::size_t> wrong_token{};
  Award award{};
  /// Only for an interactive problem.
  std::optional<std::string> transcript{};
  /// A failure with any is unconfirmed.
  Doubts doubts{};
  /// A crash or a time-out that the reference shares. The verdict is then `accepted`.
  std::optional<RunVerdict> excused{};

  [[nodiscard]] bool failed() const {
    return verdict != RunVerdict::accepted && verdict != RunVerdict::cancelled;
  }
};

using Launch = std::function<ProcessRun(const RunRequest&, const CancelTest&)>;

/// The pool must outlive the result.
[[nodiscard]] Launch launch_in(LauncherPool& launchers);

/// A program that is ready to be judged.
struct Solution {
  Program program;
  Launch launch;
  Limits limits;
  /// It is the reference itself, or a copy of it.
  bool is_reference = false;
  /// Empty unless it was built with the sanitizers.
  std::filesystem::path sanitized_source{};
  /// Only for C or C++ that was built without them. Throws UsageError.
  std::function<Solution()> build_sanitized{};
  /// Only for a language that can be traced. Throws UsageError.
  std::function<Solution()> build_traced{};
  /// Only for a traced build. See tracing.hpp.
  std::function<std::vector<std::size_t>(const std::set<std::uint32_t>& features)>
      unreached_lines{};
  /// Only for a source. See Toolchain::debugger_line.
  std::function<std::string(const std::filesystem::path& input)> debugger_line{};
  /// Of its source, if that is one file.
  std::string text{};
};

/// Runs a solution on tests and gives each a verdict, as a judge does. Safe for several threads.
class Referee {
 public:
  /// Both must outlive it.
  Referee(const Problem& problem, const Solution& solution)
      : problem_{&problem}, solution_{&solution}, limits_{solution.limits} {}

  [[nodiscard]] const Problem& problem() const { return *problem_; }
  [[nodiscard]] const Solution& solution() const { return *solution_; }
  [[nodiscard]] Limits limits() const { return limits_; }
  [[nodiscard]] Referee with_time(Seconds time) const;

  /// Throws UsageError if the solution cannot start.
  [[nodiscard]] Trial try_test(Test test, const CancelTest& is_cancelled = {}) const;
  /// Runs a failed trial again in a process of its own, unless it had one. If it passes there, the
  /// server that ran it was at fault.
  [[nodiscard]] Trial replayed(Trial trial, const CancelTest& is_cancelled = {}) const;
  /// What the sanitizers found in that run; empty if nothing, or if the build has none.
  [[nodiscard]] std::string own_findings(const Trial& trial) const;
  /// What they find on the failed test, building with them if need be.
  [[nodiscard]] std::string diagnose(const Trial& trial) const;

 private:
  void judge_ending(Trial& trial, const RunLimits& limits) const;
  void compare_with_reference(Trial& trial) const;

  const Problem* problem_;
  const Solution* solution_;
  Limits limits_;
  bool uses_server_ = true;
};

/// Runs a solution of the problem, which may use files in place of the standard streams.
[[nodiscard]] ProcessRun run_solution(const Launch& launch, RunRequest request, const Suite& suite,
                                      const CancelTest& is_cancelled = {});

}  // namespace quod::tester
