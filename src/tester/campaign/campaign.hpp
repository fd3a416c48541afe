// The hunt for an input on which a solution fails, stage by stage.
#pragma once

#include "tester/campaign/events.hpp"
#include "tester/campaign/time_budget.hpp"

namespace quod::tester {

struct CampaignPlan {
  /// Tried first. Without `seeds` or `seconds`, nothing else is.
  std::optional<Test> own_test{};
  /// Only these, and no other stage.
  std::optional<Range> seeds{};
  /// For the whole hunt, but for compiling. Without `seeds`, it goes on until then.
  std::optional<double> seconds{};
  std::optional<std::uint64_t> shrink_runs{};
  unsigned threads = 1;
  /// The stored tests have been run, and all that is wanted is a failing test: no diagnosis.
  bool is_one_of_several = false;

  [[nodiscard]] bool hunts() const { return seeds || seconds || !own_test; }
};

enum class Outcome : std::uint8_t { no_failure, failure, unconfirmed };

class Campaign {
 public:
  /// Throws UsageError if there is nothing to test with. The problem must outlive it.
  Campaign(const Problem& problem, CampaignPlan plan, Listener listener);

  /// Throws UsageError if the runs that passed show nothing, and PartFailure.
  Outcome run(const Solution& solution);

 private:
  /// It waits until the hunt has found no sure failure.
  struct Unconfirmed {
    Stage stage;
    Solution solution;
    SeedFailure failure;
  };

  void hold_back(const Stage& stage, const Solution& solution, SeedFailure failure);
  [[nodiscard]] Test own_test() const;
  [[nodiscard]] std::vector<Stage> chosen_stages(const Solution& solution) const;
  [[nodiscard]] bool is_worth_running(const Stage& stage, const Solution& solution) const;
  Outcome run_stage(const Stage& stage, const Solution& solution);
  Outcome run_guided(const Stage& stage, const Solution& solution);
  Outcome run_cases(const Stage& stage, const Solution& solution);
  Outcome run_sanitized(const Stage& stage, const Solution& solution);
  [[nodiscard]] HuntPlan plan_for(const Stage& stage, const Solution& solution);
  [[nodiscard]] HuntResult try_inputs(const Stage& stage, const Referee& referee,
                                      HuntPlan plan) const;
  Outcome conclude(const Stage& stage, const Referee& referee, HuntResult result);
  Outcome report_failure(const Stage& stage, const Referee& referee, SeedFailure failure);
  [[nodiscard]] Trial shrink(const Referee& referee, Trial failure,
                             std::optional<std::uint64_t> restart_seed) const;
  void report_no_failure();
  RunTotals& totals_of(Stage::Kind kind) { return totals_[{kind, ""}]; }

  const Problem* problem_;
  CampaignPlan plan_;
  Listener listener_;
  TimeBudget budget_;
  /// What the budget will have spent when the stage in hand must end.
  Seconds stage_end_{};
  /// Inputs that reach different code, for the sanitizers to try.
  std::vector<Test> telling_tests_;
  std::optional<std::vector<std::size_t>> unreached_lines_;
  std::optional<GrowthMeasured> shared_timeout_;
  bool skipped_largest_ = false;
  std::string missing_part_;
  decltype(NoFailure::stages) totals_;
  std::optional<Unconfirmed> unconfirmed_;
};

}  // namespace quod::tester
