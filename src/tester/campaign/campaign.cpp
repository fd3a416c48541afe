#include "tester/campaign/campaign.hpp"

#include <algorithm>

#include "platform/interrupt.hpp"
#include "tester/campaign/case_by_case.hpp"
#include "tester/campaign/guided_search.hpp"
#include "tester/campaign/shrinking.hpp"
#include "tester/toolchain/sanitizers.hpp"

namespace quod::tester {

namespace {

using StageKind = Stage::Kind;

struct StageRules {
  /// A time limit counts only if it recurs on a single dataset.
  bool isolates_timeouts = true;
  /// A part that fails there ends the stage, not the hunt: its author never asked for such inputs.
  bool is_optional = true;
  /// Its runs are slow, so even an unconfirmed failure ends it. A brute force is spared them.
  bool is_large = false;
};

StageRules rules_of(StageKind kind) {
  switch (kind) {
    case StageKind::seeds:
    case StageKind::stored:
    case StageKind::own_input:
      return {.is_optional = false};
    case StageKind::largest:
    case StageKind::aimed:
    case StageKind::sanitized:
      return {.isolates_timeouts = false, .is_large = true};
    default:
      return {};
  }
}

std::optional<double> seconds_of(const CampaignPlan& plan, const Suite& suite) {
  return plan.seconds || plan.seeds || plan.own_test ? plan.seconds : suite.default_seconds;
}

std::optional<std::uint64_t> restart_seed_of(StageKind kind, std::uint64_t number) {
  if (kind == StageKind::own_input) {
    return std::nullopt;  // The user wants to know why that very input fails.
  }
  return kind == StageKind::stored ? 0 : number;
}

GrowthMeasured growth_on(const Stage& stage, const Referee& referee, const SeedFailure& timeout) {
  const Extent& extent = timeout.trial.test.extent;
  if (!stage.source.make_scaled) {
    return {std::nullopt, extent};
  }
  const auto scaled = [&](std::int64_t size) {
    return stage.source.make_scaled(timeout.seed, size);
  };
  return {measure_growth(referee, extent.largest_size, scaled), extent};
}

}  // namespace

Campaign::Campaign(const Problem& problem, CampaignPlan plan, Listener listener)
    : problem_{&problem},
      plan_{std::move(plan)},
      listener_{std::move(listener)},
      budget_{std::nullopt, {}} {
  if (plan_.hunts()) {
    missing_part_ = problem.inputs->missing_part(
        {.has_own_input = plan_.own_test.has_value(), .has_only_seeds = plan_.seeds.has_value()});
  }
}

Outcome Campaign::run(const Solution& solution) {
  problem_->oracle->check_itself();
  budget_ = {seconds_of(plan_, problem_->suite), problem_->building_time};
  const std::vector<Stage> stages = chosen_stages(solution);
  double shares = 0;
  for (const Stage& stage : stages) {
    shares += stage.share;
  }
  for (const Stage& stage : stages) {
    const Seconds start = budget_.spent();
    stage_end_ = stage.share > 0 ? budget_.end_of_share(stage.share / shares) : Seconds::max();
    shares -= stage.share;
    if (is_worth_running(stage, solution) && run_stage(stage, solution) == Outcome::failure) {
      return Outcome::failure;
    }
    if (stage.kind == StageKind::largest && !solution.is_reference &&
        !totals_.contains({stage.kind, ""})) {
      skipped_largest_ = stage.source.count() > 0;
    }
    // A judge's own tests all run, however long they take.
    if (stage.share == 0 && !plan_.seconds) {
      budget_.give_back(budget_.spent() - start);
    }
  }
  const auto seeds = std::ranges::find(stages, StageKind::seeds, &Stage::kind);
  stage_end_ = budget_.end_of_share(1);
  if (plan_.seconds && !plan_.seeds && totals_of(StageKind::seeds).runs > 0 &&
      is_worth_running(*seeds, solution) && run_stage(*seeds, solution) == Outcome::failure) {
    return Outcome::failure;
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

// A crash on a large input must be replayed even if no reference can answer it.
Test Campaign::own_test() const {
  constexpr Seconds patience{10};
  const Oracle& oracle = *problem_->oracle;
  Test test = *plan_.own_test;
  test.is_unjudged =
      !test.answer && (!oracle.answers_any_input() ||
                       oracle.try_reference(test, patience) == ReferenceEnd::meets_limit);
  return test;
}

std::vector<Stage> Campaign::chosen_stages(const Solution& solution) const {
  std::vector<Stage> stages;
  if (plan_.own_test) {
    stages.push_back({.kind = StageKind::own_input,
                      .source = {.count = [] { return std::uint64_t{1}; },
                                 .make = [this](std::uint64_t) { return own_test(); }}});
  }
  for (Stage& stage : problem_->inputs->stages(solution.text)) {
    const bool is_done = plan_.is_one_of_several && stage.kind == StageKind::stored;
    if (plan_.hunts() && !is_done && (!plan_.seeds || stage.kind == StageKind::seeds)) {
      stages.push_back(std::move(stage));
    }
  }
  return stages;
}

bool Campaign::is_worth_running(const Stage& stage, const Solution& solution) const {
  if (stage.share == 0 || (stage.kind == StageKind::seeds && !totals_.contains({stage.kind, ""}))) {
    return true;
  }
  // All that quod makes would be in the same doubt.
  const bool is_in_doubt = unconfirmed_ && unconfirmed_->failure.trial.doubts.input_may_be_invalid;
  const bool is_against_itself =
      solution.is_reference && (rules_of(stage.kind).is_large || stage.kind == StageKind::guided);
  const bool is_too_slow = shared_timeout_ && stage.kind == StageKind::aimed;
  return !is_in_doubt && !is_against_itself && !is_too_slow && budget_.spent() < stage_end_;
}

Outcome Campaign::run_stage(const Stage& stage, const Solution& solution) {
  switch (stage.kind) {
    case StageKind::guided:
      return run_guided(stage, solution);
    case StageKind::cases:
      return run_cases(stage, solution);
    case StageKind::sanitized:
      return run_sanitized(stage, solution);
    default:
      const Referee referee{*problem_, solution};
      return conclude(stage, referee, try_inputs(stage, referee, plan_for(stage, solution)));
  }
}

Outcome Campaign::conclude(const Stage& stage, const Referee& referee, HuntResult result) {
  if (stage.kind != StageKind::own_input) {
    totals_[{stage.kind, stage.description}].add(result.totals);
  }
  if (result.failure) {
    return report_failure(stage, referee, std::move(*result.failure));
  }
  if (result.shared_timeout && !shared_timeout_) {
    shared_timeout_ = growth_on(stage, referee, *result.shared_timeout);
  }
  if (result.unconfirmed) {
    hold_back(stage, referee.solution(), std::move(*result.unconfirmed));
  } else if (result.totals.runs > 0) {
    listener_(StagePassed{&stage, &result.totals});
  }
  return Outcome::no_failure;
}

// The traced builds only point at inputs. A failure is one of the plain builds.
Outcome Campaign::run_guided(const Stage& stage, const Solution& solution) {
  constexpr Seconds traced_time{0.3};
  HuntPlan plan = plan_for(stage, solution);
  if (plan.last_seed == 0) {
    return Outcome::no_failure;
  }
  std::optional<Solution> traced;
  try {
    traced = solution.build_traced ? std::optional{solution.build_traced()} : std::nullopt;
  } catch (const UsageError&) {  // NOLINT(bugprone-empty-catch): the search does without.
  }
  const Referee referee{*problem_, solution};
  GuidedSearch search{stage.source};
  plan.test_for = [&](std::uint64_t number) {
    Test test = search.next(number);
    if (!test.file.empty()) {
      problem_->oracle->answer_traced(test);
    }
    return test;
  };
  plan.on_trial = [&](const Trial& trial) { search.learn(trial); };
  plan.confirm = [&](Trial trial) {
    problem_->oracle->answer_if_quick(trial.test);
    return referee.replayed(referee.try_test(std::move(trial.test)));
  };
  plan.is_late = [&] { return budget_.spent() > stage_end_ || search.is_exhausted(); };
  plan.isolate_timeouts = false;
  HuntResult result = try_inputs(
      stage, traced ? Referee{*problem_, *traced}.with_time(traced_time) : referee, plan);
  result.totals.worst_time = {};
  telling_tests_ = search.kept();
  if (traced && !result.failure && !result.unconfirmed && !search.solution_features().empty()) {
    unreached_lines_ = traced->unreached_lines(search.solution_features());
  }
  const Outcome outcome = conclude(stage, referee, std::move(result));
  if (outcome == Outcome::failure || search.costliest() == nullptr) {
    return outcome;
  }
  const Stage costly{.kind = StageKind::aimed,
                     .source = {.count = [] { return std::uint64_t{2}; },
                                .make =
                                    [&](std::uint64_t number) {
                                      return stage.source.enlarge(*search.costliest(), number);
                                    }},
                     .description = "by enlarging the costliest small one",
                     .share = stage.share};
  stage_end_ = budget_.end_of_share(1);
  return is_worth_running(costly, solution) ? run_stage(costly, solution) : outcome;
}

Outcome Campaign::run_cases(const Stage& stage, const Solution& solution) {
  HuntPlan plan = plan_for(stage, solution);
  const Referee alone{*problem_, solution};
  const CaseByCase oracle{alone};
  if (plan.last_seed == 0 || !oracle.agrees_with_samples()) {
    return Outcome::no_failure;
  }
  Problem problem = *problem_;
  problem.oracle = &oracle;
  const Referee referee{problem, solution};
  return conclude(stage, referee, try_inputs(stage, referee, std::move(plan)));
}

Outcome Campaign::run_sanitized(const Stage& stage, const Solution& solution) {
  constexpr std::size_t most_telling_tests = 60;
  if (!solution.build_sanitized) {
    return Outcome::no_failure;
  }
  HuntPlan plan = plan_for(stage, solution);
  if (plan.last_seed == 0) {
    return Outcome::no_failure;
  }
  std::optional<Solution> sanitized;
  try {
    sanitized = solution.build_sanitized();
  } catch (const UsageError& fault) {
    listener_(StageAbandoned{&stage, fault.what()});
    return Outcome::no_failure;
  }
  plan.test_for = [&, own = plan.last_seed](std::uint64_t number) {
    Test test = number <= own ? stage.source.make(number)
                              : telling_tests_[telling_tests_.size() - (number - own)];
    test.is_unjudged = true;
    return test;
  };
  plan.last_seed += std::min(telling_tests_.size(), most_telling_tests);
  // Only what they find counts here, so a slow run need not be waited for.
  const Seconds left = budget_.left().value_or(sanitized->limits.time);
  const Referee referee = Referee{*problem_, *sanitized}.with_time(
      std::min(std::max(left / 2, Seconds{1}), sanitized->limits.time));
  HuntResult result = try_inputs(stage, referee, std::move(plan));
  std::optional<SeedFailure>& found = result.failure ? result.failure : result.unconfirmed;
  const std::string findings = found ? referee.own_findings(found->trial) : "";
  if (!shows_a_sure_fault(findings)) {
    return Outcome::no_failure;
  }
  if (found->trial.doubts.any()) {
    hold_back(stage, *sanitized, std::move(*found));
    return Outcome::no_failure;
  }
  return report_failure(stage, referee, std::move(*found));
}

HuntPlan Campaign::plan_for(const Stage& stage, const Solution& solution) {
  HuntPlan plan{.last_seed = stage.source.count(),
                .is_late = [this] { return budget_.spent() > stage_end_; },
                .threads = plan_.threads,
                .isolate_timeouts = rules_of(stage.kind).isolates_timeouts,
                .has_slow_runs = rules_of(stage.kind).is_large};
  if (stage.kind == StageKind::seeds && plan.last_seed > 0 && plan_.seeds) {
    plan.first_seed = static_cast<std::uint64_t>(plan_.seeds->least);
    plan.last_seed = static_cast<std::uint64_t>(plan_.seeds->most);
  } else if (stage.kind == StageKind::seeds && totals_of(stage.kind).runs > 0) {
    plan.first_seed = totals_of(stage.kind).runs + 1;
    plan.last_seed = INT64_MAX;
  }
  plan.test_for = [&](std::uint64_t number) {
    Test test = stage.source.make(number);
    // The reference has just been too slow for this one, which would count against it.
    if (test.is_unjudged && !test.is_invalid && solution.is_reference) {
      test = stage.source.make(1);
    }
    return test;
  };
  return plan;
}

HuntResult Campaign::try_inputs(const Stage& stage, const Referee& referee, HuntPlan plan) const {
  if (plan.last_seed < plan.first_seed) {
    return {};
  }
  std::optional<std::uint64_t> planned;
  if (plan.last_seed != INT64_MAX && stage.kind != StageKind::guided) {
    planned = plan.last_seed - plan.first_seed + 1;
  }
  plan.on_progress = [&, start = budget_.spent()](const RunTotals& totals) {
    listener_(
        RunsPassed{stage.kind, planned, &totals, &stage, budget_.spent() - start, budget_.left()});
  };
  try {
    return hunt(referee, plan);
  } catch (const PartFailure& fault) {
    if (!rules_of(stage.kind).is_optional) {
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
  // A test that is shrunk to just past the time limit would not fail every time.
  const bool stays_large =
      trial.verdict == RunVerdict::time_limit &&
      (stage.source.make_scaled || stage.kind == StageKind::aimed || plan_.is_one_of_several);
  if (stays_large && stage.source.make_scaled && !plan_.is_one_of_several) {
    listener_(growth_on(stage, referee, failure));
  } else if (!stays_large) {
    trial = shrink(referee, std::move(trial), restart_seed_of(stage.kind, failure.seed));
  }
  const Test* sure_test = is_surely_valid(trial.test.origin) ? &trial.test : &first_test;
  // A sure failure stays sure, even if only a guessed format vouches for its shrunk input.
  if (!doubts.any()) {
    trial.doubts = {};
  }
  const bool is_sure = !trial.doubts.any();
  listener_(Counterexample{&referee, &trial, is_sure ? sure_test : nullptr});
  listener_(
      Diagnosis{plan_.is_one_of_several ? referee.own_findings(trial) : referee.diagnose(trial)});
  return is_sure ? Outcome::failure : Outcome::unconfirmed;
}

Trial Campaign::shrink(const Referee& referee, Trial failure,
                       std::optional<std::uint64_t> restart_seed) const {
  const Oracle& oracle = *referee.problem().oracle;
  if (!oracle.answers_any_input()) {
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
  // An effort that the user has typed is spent in full.
  if (const std::optional<Seconds> left = budget_.left(); left && !plan_.shrink_runs) {
    const double least_seconds = plan_.seconds ? 1 : 5;
    plan.deadline = deadline_after(std::max(left->count(), least_seconds));
  }
  const std::size_t bytes = problem_->validator->join(failure.test.file).size();
  Shrunk shrunk = shrink_failure(referee, failure, plan);
  if (shrunk.trial.test.file != failure.test.file && !is_interrupted() &&
      !referee.replayed(shrunk.trial).failed()) {
    shrunk.trial = std::move(failure);
  }
  Test& test = shrunk.trial.test;
  listener_(ShrinkingEnded{bytes, problem_->validator->join(test.file).size(), shrunk.runs,
                           shrunk.finished});
  if (test.is_unjudged) {
    test.extent = {};
    oracle.answer_if_quick(test);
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
                      plan_.seeds ? static_cast<std::uint64_t>(plan_.seeds->least) : 1,
                      unreached_lines_, shared_timeout_, skipped_largest_});
}

}  // namespace quod::tester
