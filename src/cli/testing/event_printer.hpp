// The tester's events, for a terminal or as JSON.
#pragma once

#include "cli/testing/chosen_problem.hpp"
#include "tester/campaign/events.hpp"

namespace quod::cli {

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
  /// From now on each event is a line of JSON.
  void use_json() { uses_json_ = true; }
  [[nodiscard]] std::string caveats() const;

 private:
  void show(const tester::RunsPassed& event) const;
  void show(const tester::StagePassed& event);
  void show(const tester::StageAbandoned& event);
  void show(const tester::FailureFound& event);
  static void show(const tester::Shrinking& event);
  void show(const tester::ShrinkingEnded& event);
  void show(const tester::ShrinkingSkipped& event);
  void show(const tester::GrowthMeasured& event);
  void show(const tester::Counterexample& event);
  void show(const tester::Diagnosis& event);
  void show(const tester::NoFailure& event);
  static void show(const tester::SubmissionHunted& event);
  static void show(const tester::PreparingTest& event);
  void show(const tester::SubmissionMarked& event);
  void print_json(const tester::Event& event);
  /// Prints it, or keeps it for the event's JSON.
  void say(const std::string& text);

  const Arguments* arguments_;
  const ChosenProblem* chosen_;
  tester::Cache* cache_ = nullptr;
  tester::Limits limits_{};
  bool uses_json_ = false;
  std::string said_;
  std::chrono::steady_clock::time_point last_progress_;
  std::string debugger_line_;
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
