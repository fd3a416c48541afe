// The tester's events, for a terminal.
#pragma once

#include "cli/testing/chosen_problem.hpp"
#include "tester/campaign/events.hpp"

namespace quod::cli {

/// How the name of an input starts that is saved for a replay, but may not be valid.
inline constexpr std::string_view unconfirmed_input = "unconfirmed-input-";

/// Also saves and keeps a counterexample, if the flags ask for that.
class EventPrinter {
 public:
  /// Both must outlive it.
  EventPrinter(const Arguments& arguments, const ChosenProblem& chosen)
      : arguments_{&arguments}, chosen_{&chosen} {}

  [[nodiscard]] tester::Listener listener();
  /// For a summary, which says how near the runs came to them.
  void set_limits(tester::Limits limits) { limits_ = limits; }
  /// For an input that a replay needs. The cache must outlive it.
  void set_cache(tester::Cache& cache) { cache_ = &cache; }
  /// Tells each line only the first time. Safe for several threads.
  void tell_once(std::string_view line);

 private:
  void show(const tester::RunsPassed& event) const;
  void show(const tester::StagePassed& event) const;
  void show(const tester::StageAbandoned& event);
  void show(const tester::FailureFound& event);
  static void show(const tester::Shrinking& event);
  static void show(const tester::ShrinkingEnded& event);
  static void show(const tester::ShrinkingSkipped& event);
  static void show(const tester::GrowthMeasured& event);
  void show(const tester::Counterexample& event);
  void show(const tester::Diagnosis& event) const;
  void show(const tester::NoFailure& event) const;
  static void show(const tester::PreparingTest& event);
  void show(const tester::SubmissionMarked& event);
  [[nodiscard]] std::string caveats() const;

  const Arguments* arguments_;
  const ChosenProblem* chosen_;
  tester::Cache* cache_ = nullptr;
  tester::Limits limits_{};
  int abandoned_ = 0;
  /// The replay needs the failing input itself, which goes into the cache.
  bool keeps_input_ = false;
  std::vector<std::string> replay_flags_;
  std::string note_on_keeping_;
  /// The counterexample has named the sentences that were not enforced.
  bool has_shown_caveats_ = false;
  std::mutex telling_;
  std::set<std::string, std::less<>> told_;
};

/// "Worst time 0.12 s of 5.00 s, peak memory ...", and any notes on the runs.
[[nodiscard]] std::string describe_totals(const tester::RunTotals& totals, tester::Limits limits);

/// Empty if they found nothing.
[[nodiscard]] std::string sanitizer_section(std::string_view findings);

}  // namespace quod::cli
