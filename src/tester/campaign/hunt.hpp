// Running a solution on one seed after another, until it fails.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <set>

#include "tester/campaign/referee.hpp"

namespace quod::tester {

/// What the runs that passed add up to.
struct RunTotals {
  std::uint64_t runs = 0;
  std::uint64_t datasets = 0;
  std::uint64_t runs_at_max = 0;
  std::uint64_t unjudged_runs = 0;
  std::uint64_t invalid_inputs = 0;
  std::uint64_t excused_runs = 0;
  /// Files that ran out of time as a whole, though each of their datasets passed alone.
  std::uint64_t slow_files = 0;
  Seconds worst_time{};
  std::size_t peak_memory_bytes = 0;
  /// Some output had CRLF, trailing spaces or no last line end.
  bool untidy_output = false;

  /// Of the inputs whose outputs were compared, the one with the most bytes.
  std::size_t largest_compared_bytes = 0;
  Extent largest_compared{};
  /// The hashes of the inputs whose outputs were compared.
  std::set<std::size_t> compared_inputs{};
  /// Some right output, or some exchange with an interactor, was not empty.
  bool saw_output = false;
  /// What the solution used in place of the standard streams.
  std::set<std::string> named_files{};

  void add(const Trial& trial);
  void add(const RunTotals& part);
};

struct HuntPlan {
  std::uint64_t first_seed = 1;
  std::uint64_t last_seed = 1;
  /// No run starts once it says so, but for the first.
  std::function<bool()> is_late{};
  unsigned threads = 1;
  /// What a seed stands for.
  std::function<Test(std::uint64_t)> test_for{};
  /// Whether a time limit counts only if it recurs on a single dataset.
  bool isolate_timeouts = true;
  /// So any unconfirmed failure ends the hunt, and so does a time-out that the reference shares.
  bool has_slow_runs = false;
  /// Hears of each run, from any thread.
  std::function<void(const Trial&)> on_trial{};
  /// Has the last word on a failure. By default that is replayed in a fresh process.
  std::function<Trial(Trial)> confirm{};
  /// Called after each run, one call at a time.
  std::function<void(const RunTotals&)> on_progress{};
};

struct SeedFailure {
  std::uint64_t seed = 0;
  Trial trial;
};

struct HuntResult {
  /// Of the seeds before the failure, so it does not depend on the threads.
  RunTotals totals;
  /// The sure one with the least seed.
  std::optional<SeedFailure> failure;
  /// The first unconfirmed one, if there is no sure one.
  std::optional<SeedFailure> unconfirmed;
  /// The time-out that ended a hunt with slow runs, though the reference shares it.
  std::optional<SeedFailure> shared_timeout{};
};

[[nodiscard]] HuntResult hunt(const Referee& referee, const HuntPlan& plan);

/// Throws UsageError if the runs that passed compared only empty outputs, or if no input was valid.
void require_some_output(const RunTotals& totals, const Suite& suite);

[[nodiscard]] std::chrono::steady_clock::time_point deadline_after(double seconds);

}  // namespace quod::tester
