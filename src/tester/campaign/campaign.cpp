#include "tester/campaign/campaign.hpp"

#include <algorithm>
#include <array>

#include "tester/campaign/shrinking.hpp"

namespace quod::tester {

namespace {

using StageKind = Stage::Kind;

struct StageRules {
  /// A time limit counts only if it recurs on a single dataset.
  bool isolates_timeouts;
  /// A part that fails there ends the stage, not the hunt: its author never asked for such inputs.
  bool is_optional;
};

/// In the order of Stage::Kind.
constexpr auto stage_rules = std::to_array<StageRules>({
    {.isolates_timeouts = true, .is_optional = false},   // seeds
    {.isolates_timeouts = true, .is_optional = true},    // further
    {.isolates_timeouts = false, .is_optional = true},   // largest
    {.isolates_timeouts = true, .is_optional = false},   // stored
    {.isolates_timeouts = true, .is_optional = false},   // own_input
    {.isolates_timeouts = false, .is_optional = false},  // sanitized
});

std::optional<std::uint64_t> restart_seed_of(StageKind kind, std::uint64_t number) {
  if (kind == StageKind::own_input) {
    return std::nullopt;  // The user wants to know why that very input fails.
  }
  return kind == StageKind::stored ? 0 : number;
}

}  // namespace

Campaign::Campaign(const Problem& problem, CampaignPlan plan, Listener listener)
    : problem_{&problem},
      plan_{std::move(plan)},
      listener_{std::move(listener)},
      seed_seconds_{plan_.seconds} {
  if (!plan_.seconds && !plan_.seeds && !plan_.own_test) {
    seed_seconds_ = problem.suite.default_seconds;
  }
  if (plan_.hunts()) {
    missing_part_ = problem.inputs->missing_part(
        {.has_own_input = plan_.own_test.has_value(), .has_only_seeds = plan_.seeds.has_value()});
  }
}

Outcome Campaign::run(const Solution& solution) {
  problem_->oracle->check_itself();
  for (const Stage& stage : chosen_stages()) {
    const Outcome outcome = stage.kind == StageKind::sanitized ? run_sanitized(stage, solution)
                                                               : run_stage(stage, solution);
    if (outcome == Outcome::failure) {
      return outcome;
    }
  }
  if (unconfirmed_) {
    return report_failure(unconfirmed_->stage, {*problem_, unconfirmed_->solution},
                          std::move(unconfirmed_->failure));
  }
  if (plan_.hunts()) {
    report_no_failure();
  }
  return Outcome::no_failure;
}

void Campaign::hold_back(const Stage& stage, const Solution& solution, SeedFailure failure) {
  if (!unconfirmed_) {
    unconfirmed_ = Unconfirmed{stage, solution, std::move(failure)};
  }
}

std::vector<Stage> Campaign::chosen_stages() const {
  std::vector<Stage> stages;
  if (plan_.own_test) {
    stages.push_back({.kind = StageKind::own_input,
                      .source = {.count = [] { return std::uint64_t{1}; },
                                 .make = [this](std::uint64_t) { return *plan_.own_test; }}});
  }
  for (Stage& stage : problem_->inputs->stages()) {
    if (stage.kind == StageKind::seeds) {
      stage.seconds = seed_seconds_;
    }
    if (plan_.hunts() && (!plan_.seeds || stage.kind == StageKind::seeds)) {
      stages.push_back(std::move(stage));
    }
  }
  return stages;
}

Outcome Campaign::run_stage(const Stage& stage, const Solution& solution) {
  // A brute force is meant to be slow.
  if (stage.kind == StageKind::largest && solution.is_reference) {
    return Outcome::no_failure;
  }
  const Referee referee{*problem_, solution};
  HuntResult result = try_inputs(stage, referee);
  if (stage.kind == StageKind::largest) {
    result.totals.unjudged_runs = 0;  // Their answers were never asked for.
  }
  if (stage.kind != StageKind::own_input) {
    totals_[{stage.kind, stage.description}].add(result.totals);
  }
  if (result.failure) {
    return report_failure(stage, referee, std::move(*result.failure));
  }
  if (result.unconfirmed) {
    hold_back(stage, solution, std::move(*result.unconfirmed));
  } else if (result.totals.runs > 0) {
    listener_(StagePassed{&stage});
  }
  return Outcome::no_failure;
}

Outcome Campaign::run_sanitized(const Stage& stage, const Solution& solution) {
  if (!solution.build_sanitized || totals_of(StageKind::largest).runs == 0) {
    return Outcome::no_failure;
  }
  std::optional<Solution> sanitized;
  try {
    sanitized = solution.build_sanitized();
  } catch (const UsageError& fault) {
    listener_(StageAbandoned{&stage, fault.what()});
    return Outcome::no_failure;
  }
  const Referee referee{*problem_, *sanitized};
  HuntResult result = try_inputs(stage, referee);
  std::optional<SeedFailure>& found = result.failure ? result.failure : result.unconfirmed;
  const std::string findings = found ? referee.own_findings(found->trial) : "";
  // Their own frames can overflow a stack that is enough without them.
  if (findings.empty() || findings.find("stack-overflow") != std::string::npos) {
    return Outcome::no_failure;
  }
  if (found->trial.doubts.any()) {
    hold_back(stage, *sanitized, std::move(*found));
    return Outcome::no_failure;
  }
  return report_failure(stage, referee, std::move(*found));
}

HuntResult Campaign::try_inputs(const Stage& stage, const Referee& referee) const {
  const StageRules& rules = stage_rules[static_cast<std::size_t>(stage.kind)];
  HuntPlan plan{
      .last_seed = stage.source.count(),
      .threads = plan_.threads,
      .isolate_timeouts = rules.isolates_timeouts,
      .stops_at_doubt = stage.kind == StageKind::largest || stage.kind == StageKind::sanitized};
  if (plan.last_seed == 0) {
    return {};
  }
  std::optional<std::uint64_t> planned = plan.last_seed;
  if (stage.kind == StageKind::seeds && plan_.seeds) {
    plan.first_seed = static_cast<std::uint64_t>(plan_.seeds->least);
    plan.last_seed = static_cast<std::uint64_t>(plan_.seeds->most);
    planned = plan.last_seed - plan.first_seed + 1;
  } else if (stage.kind == StageKind::seeds && plan_.seconds) {
    plan.last_seed = INT64_MAX;
    planned.reset();
  }
  if (stage.seconds) {
    plan.deadline = deadline_after(*stage.seconds);
  }
  plan.test_for = [&](std::uint64_t number) {
    Test test = stage.source.make(number);
    // The reference has just been too slow for this one, which would count against it.
    if (test.is_unjudged && !test.is_invalid && referee.solution().is_reference) {
      test = stage.source.make(1);
    }
    return test;
  };
  plan.on_progress = [&](const RunTotals& totals) {
    listener_(RunsPassed{stage.kind, planned, &totals});
  };
  try {
    return hunt(referee, plan);
  } catch (const PartFailure& fault) {
    if (!rules.is_optional) {
      throw;
    }
    listener_(StageAbandoned{&stage, fault.what()});
    return {};
  }
}

Outcome Campaign::report_failure(const Stage& stage, const Referee& referee, SeedFailure failure) {
  Trial& trial = failure.trial;
  const Doubts doubts = trial.doubts;
  const Test first_test = trial.test;
  const std::uint64_t first_seed = plan_.seeds ? static_cast<std::uint64_t>(plan_.seeds->least) : 1;
  listener_(FailureFound{&stage, failure.seed, &trial,
                         stage.kind == StageKind::seeds ? failure.seed - first_seed
                                                        : totals_of(StageKind::seeds).runs});
  if (trial.verdict == RunVerdict::time_limit && stage.source.make_scaled) {
    const auto scaled = [&](std::int64_t size) {
      return stage.source.make_scaled(failure.seed, size);
    };
    listener_(GrowthMeasured{measure_growth(referee, trial.test.extent.largest_size, scaled),
                             trial.test.extent});
  } else if (!doubts.reference_is_slow_too) {
    trial = shrink(referee, std::move(trial), restart_seed_of(stage.kind, failure.seed));
  }
  const Test* sure_test = is_surely_valid(trial.test.origin) ? &trial.test : &first_test;
  // A sure failure stays sure, even if only a guessed format vouches for its shrunk input.
  if (!doubts.any()) {
    trial.doubts = {};
  }
  const bool is_sure = !trial.doubts.any();
  listener_(Counterexample{&trial, is_sure ? sure_test : nullptr});
  listener_(Diagnosis{referee.diagnose(trial)});
  return is_sure ? Outcome::failure : Outcome::unconfirmed;
}

Trial Campaign::shrink(const Referee& referee, Trial failure,
                       std::optional<std::uint64_t> restart_seed) const {
  if (!problem_->oracle->answers_any_input()) {
    if (failure.verdict == RunVerdict::wrong_answer) {
      listener_(ShrinkingSkipped{});
      return failure;
    }
    failure.test.is_unjudged = true;
  }
  const Language* language = referee.solution().program.language;
  ShrinkPlan plan{.runs = plan_.shrink_runs.value_or(language != nullptr ? language->shrink_runs
                                                                         : Language{}.shrink_runs),
                  .restart_seed = restart_seed,
                  .on_progress = [&](std::uint64_t runs, std::size_t bytes) {
                    listener_(Shrinking{runs, bytes});
                  }};
  // An effort that the user has typed is spent in full. Otherwise shrinking may double the wait.
  if (!plan_.shrink_runs && seed_seconds_) {
    constexpr double least_seconds = 5;
    plan.deadline = deadline_after(std::max(*seed_seconds_, least_seconds));
  }
  const std::size_t bytes = problem_->validator->join(failure.test.file).size();
  Shrunk shrunk = shrink_failure(referee, std::move(failure), plan);
  Test& test = shrunk.trial.test;
  listener_(ShrinkingEnded{bytes, problem_->validator->join(test.file).size(), shrunk.runs,
                           shrunk.finished});
  if (test.is_unjudged) {
    test.extent = {};
    problem_->oracle->answer_if_quick(test);
    test.answer = test.answer.value_or("");
  }
  return std::move(shrunk.trial);
}

void Campaign::report_no_failure() {
  if (!missing_part_.empty()) {
    throw UsageError{"no failure on the tests at hand, but " + missing_part_};
  }
  const RunTotals& seeds = totals_of(StageKind::seeds);
  if (problem_->suite.has_generator && seeds.runs > 1 && seeds.compared_inputs.size() == 1) {
    throw UsageError{concat("nothing was tested: all ", seeds.runs,
                            " seeds gave the same input. The generator must take its seed from its "
                            "first argument or from standard input, not from the clock")};
  }
  if (seeds.invalid_inputs > 0) {
    require_some_output(seeds, problem_->suite);
  }
  std::erase_if(totals_, [](const auto& stage) { return stage.second.runs == 0; });
  RunTotals all;
  for (const auto& [stage, totals] : totals_) {
    all.add(totals);
  }
  require_some_output(all, problem_->suite);
  listener_(NoFailure{totals_, std::move(all),
                      plan_.seeds ? static_cast<std::uint64_t>(plan_.seeds->least) : 1});
}

}  // namespace quod::tester
