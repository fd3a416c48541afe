// The stages of one `stress`.
#pragma once

#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "cli/testing/test_session.hpp"

namespace quod::cli {

inline constexpr std::int64_t last_possible_seed = std::numeric_limits<std::int64_t>::max();

struct StressOptions {
  std::optional<double> seconds;
  std::optional<std::int64_t> shrink_runs;
  unsigned threads = 1;
  bool keeps = false;
  std::optional<Range> seeds{};
  /// Whether the problem's stored tests, and its largest inputs, are tried too.
  bool tries_tests = false;
  std::optional<tester::Test> own_test{};
  std::optional<std::string> save_folder{};
};

/// Whether a seed gives a test that can be judged.
[[nodiscard]] bool can_make_inputs(const ChosenProblem& chosen);

/// Each `try` returns whether it has found and shown a failure.
class StressRun {
 public:
  /// Both must outlive it.
  StressRun(const TestSession& session, const StressOptions& options)
      : session_{&session},
        options_{&options},
        problem_{&session.problem()},
        folder_{session.chosen().folder()} {}

  [[nodiscard]] bool try_own_input(const std::string& path) const;
  bool try_tests(const std::vector<std::uint64_t>& numbers);
  bool try_seeds();
  /// Inputs made from the format, where the seeds went to a generator or to nothing.
  bool try_format();
  /// Each shape at the stated limits, with no reference.
  bool try_largest();
  [[nodiscard]] bool wants_sanitizers() const;
  /// For a session that was built with them.
  bool try_under_sanitizers();

  void report_no_failure() const;

 private:
  [[nodiscard]] bool has_trusted_format() const;
  [[nodiscard]] std::string caveats() const;
  /// A tiny test instead, if the solution is the reference and known to be too slow for this one.
  [[nodiscard]] tester::Test within_reach(tester::Test test) const;
  [[nodiscard]] tester::Test unjudged_test(const format::Recipe& recipe) const;
  void explain_timeout(const format::Recipe& recipe, const tester::Trial& trial) const;
  [[nodiscard]] std::optional<std::chrono::steady_clock::time_point> shrinking_deadline() const;
  void shrink_and_show(tester::Trial failure, std::optional<std::uint64_t> seed,
                       std::vector<std::string> replay_flags) const;
  void show(const tester::Trial& trial, std::vector<std::string> replay_flags) const;

  const TestSession* session_;
  const StressOptions* options_;
  const tester::Problem* problem_;
  /// Null for a built-in problem.
  const tester::FolderProblem* folder_;
  tester::RunTotals test_totals_;
  tester::RunTotals seed_totals_;
  tester::RunTotals format_totals_;
  tester::RunTotals largest_totals_;
};

}  // namespace quod::cli
