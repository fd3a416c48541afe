#include "tester/campaign/marking/joint_hunt.hpp"

#include <algorithm>
#include <map>

namespace quod::tester {

namespace {

class JointHunt {
 public:
  JointHunt(const Problem& problem, const std::vector<Submission>& accepted,
            const CampaignPlan& plan, const Listener& listener)
      : problem_{&problem},
        accepted_{&accepted},
        plan_{&plan},
        listener_{&listener},
        budget_{plan.seconds, problem.building_time} {}

  JointResult run(const std::vector<Submission>& submissions) {
    for (const Submission& submission : submissions) {
      Target& target = targets_.emplace_back(Target{.quarry = {.submission = submission.name}});
      build_and_judge(target, submission);
    }
    auto waiting = std::ranges::count_if(targets_, &Target::is_open);
    for (Target& target : targets_) {
      if (target.is_open() && !fails_a_new_test(target, /*tries_all=*/false)) {
        run_campaign(target, static_cast<double>(waiting));
      }
      waiting -= target.solution && target.quarry.stored_test.empty() ? 1 : 0;
      (*listener_)(SubmissionHunted{&target.quarry});
    }
    for (Target& target : targets_) {
      if (target.solution && target.quarry.stored_test.empty()) {
        (void)fails_a_new_test(target, /*tries_all=*/true);
      }
    }
    JointResult result{.new_tests = chosen_tests()};
    std::ranges::transform(targets_, std::back_inserter(result.quarries), &Target::quarry);
    return result;
  }

 private:
  struct Failure {
    std::string_view verdict;
    std::string detail;
  };

  struct Target {
    Quarry quarry;
    std::optional<Solution> solution{};
    /// It has been run on so many of the new tests, and fails these.
    std::size_t tests_tried = 0;
    std::map<std::size_t, Failure> failures{};

    [[nodiscard]] bool is_open() const { return solution && quarry.verdict == survives; }
    void note(std::string_view verdict, std::string detail) {
      quarry.verdict = verdict;
      quarry.detail = std::move(detail);
    }
  };

  void build_and_judge(Target& target, const Submission& submission) {
    try {
      target.solution = submission.build();
    } catch (const CompileError& fault) {
      target.note(compile_error, gist_of_fault(compile_error, fault.what()));
      return;
    } catch (const std::runtime_error& fault) {
      target.note(not_judged, gist_of_fault(not_judged, fault.what()));
      return;
    }
    // As in any hunt, the problem's own tests all run, however long they take.
    const Seconds start = budget_.spent();
    const HuntResult result = hunt(
        {*problem_, *target.solution},
        {.last_seed = problem_->suite.stored_tests.size(),
         .threads = plan_->threads,
         .test_for = [&](std::uint64_t number) { return problem_->inputs->suite_test(number); },
         .isolate_timeouts = false});
    budget_.give_back(budget_.spent() - start);
    if (result.failure) {
      target.note(name_of(result.failure->trial.verdict), result.failure->trial.detail);
      target.quarry.stored_test = result.failure->trial.test.name;
    }
  }

  bool fails_a_new_test(Target& target, bool tries_all) {
    const Referee referee{*problem_, *target.solution};
    while (target.tests_tried < tests_.size() && (tries_all || target.failures.empty())) {
      const std::size_t index = target.tests_tried++;
      if (target.failures.contains(index)) {
        continue;
      }
      const Trial trial = referee.replayed(referee.try_test(tests_[index]));
      if (trial.failed() && !trial.doubts.any()) {
        target.failures[index] = {name_of(trial.verdict), trial.detail};
        target.note(name_of(trial.verdict), trial.detail);
      }
    }
    return !target.failures.empty();
  }

  void run_campaign(Target& target, double shares) {
    constexpr double least_seconds = 0.1;
    CampaignPlan plan = *plan_;
    plan.is_one_of_several = true;
    if (const std::optional<Seconds> left = budget_.left()) {
      plan.seconds = std::max(left->count() / shares, least_seconds);
    }
    const Listener listener = [&](const Event& event) {
      if (const auto* found = std::get_if<Counterexample>(&event)) {
        take(target, *found);
      } else if (const auto* diagnosis = std::get_if<Diagnosis>(&event)) {
        target.quarry.detail =
            diagnosis->findings.empty() ? target.quarry.detail : diagnosis->findings;
      } else if (std::holds_alternative<RunsPassed>(event) ||
                 std::holds_alternative<StageAbandoned>(event)) {
        (*listener_)(event);
      }
    };
    Campaign{*problem_, std::move(plan), listener}.run(*target.solution);
  }

  void take(Target& target, const Counterexample& found) {
    const Trial& trial = *found.trial;
    target.note(found.sure_test != nullptr ? name_of(trial.verdict) : not_confirmed, trial.detail);
    // What only the sanitizers find makes no test.
    if (found.sure_test == nullptr || &found.referee->solution() != &*target.solution) {
      return;
    }
    Test test = *found.sure_test;
    if (test.is_unjudged && problem_->oracle->answers_any_input()) {
      try {
        test.answer = problem_->oracle->answer(test);
        test.is_unjudged = false;
      } catch (const PartFailure&) {  // NOLINT(bugprone-empty-catch): it is shown, but not kept.
      }
    }
    if (const Target* witness = witness_against(test)) {
      target.note(not_confirmed, concat(trial.detail, "; but the accepted ",
                                        printable(witness->quarry.submission), " fails there too"));
      return;
    }
    target.failures[tests_.size()] = {target.quarry.verdict, trial.detail};
    tests_.push_back(std::move(test));
  }

  /// One that does not run here, or fails a stored test, has no say.
  const Target* witness_against(const Test& test) {
    for (std::size_t index = 0; index < accepted_->size(); ++index) {
      if (index == witnesses_.size()) {
        const Submission& submission = (*accepted_)[index];
        build_and_judge(witnesses_.emplace_back(Target{.quarry = {submission.name}}), submission);
      }
      const Target& witness = witnesses_[index];
      if (witness.is_open() && Referee{*problem_, *witness.solution}.try_test(test).failed()) {
        return &witness;
      }
    }
    return nullptr;
  }

  /// Each time, the test that fails most of those that are left.
  std::vector<Test> chosen_tests() {
    std::vector<Test> chosen;
    while (!tests_.empty()) {
      std::vector<std::size_t> victims(tests_.size());
      for (const Target& target : targets_) {
        for (const auto& [index, failure] : target.failures) {
          victims[index] += target.quarry.new_test == 0 ? 1 : 0;
        }
      }
      const auto best =
          static_cast<std::size_t>(std::ranges::max_element(victims) - victims.begin());
      if (victims[best] == 0) {
        break;
      }
      chosen.push_back(std::move(tests_[best]));
      for (Target& target : targets_) {
        if (target.quarry.new_test == 0 && target.failures.contains(best)) {
          target.note(target.failures[best].verdict, target.failures[best].detail);
          target.quarry.new_test = chosen.size();
        }
      }
    }
    return chosen;
  }

  const Problem* problem_;
  const std::vector<Submission>* accepted_;
  const CampaignPlan* plan_;
  const Listener* listener_;
  TimeBudget budget_;
  std::vector<Target> targets_;
  /// The accepted solutions, once one is needed.
  std::vector<Target> witnesses_;
  std::vector<Test> tests_;
};

}  // namespace

JointResult hunt_all(const Problem& problem, const std::vector<Submission>& submissions,
                     const std::vector<Submission>& accepted, const CampaignPlan& plan,
                     const Listener& listener) {
  return JointHunt{problem, accepted, plan, listener}.run(submissions);
}

}  // namespace quod::tester
