#include "tester/campaign/hunt.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <map>
#include <mutex>
#include <utility>

#include "core/solving/parallel.hpp"
#include "core/text/numbers.hpp"

namespace quod::tester {
namespace {

std::size_t hash_of_file(const TestFile& file) {
  constexpr std::size_t multiplier = 1'000'003;
  std::size_t hash = 0;
  for (const std::string& dataset : file) {
    hash = (hash * multiplier) + std::hash<std::string>{}(dataset);
  }
  return hash;
}

/// The first of the test's datasets that fails alone, if any does.
std::optional<Trial> isolate_timeout(const Referee& referee, const Test& test,
                                     const CancelTest& is_cancelled) {
  for (const std::string& dataset : test.file) {
    if (Trial alone = referee.try_test(
            test.file.size() == 1 ? test : Test{.file = {dataset}, .origin = test.origin},
            is_cancelled);
        alone.verdict != RunVerdict::accepted) {
      return alone;
    }
  }
  return std::nullopt;
}

class FailureSearch {
 public:
  explicit FailureSearch(const HuntPlan& plan)
      : plan_{&plan},
        next_seed_{plan.first_seed},
        next_counted_{plan.first_seed},
        end_seed_{plan.last_seed + 1} {}

  void work(const Referee& referee) {
    while (const std::optional<std::uint64_t> seed = take_seed()) {
      try {
        try_seed(referee, *seed);
      } catch (...) {
        const std::scoped_lock lock{mutex_};
        if (*seed < end_seed_) {
          fault_ = std::current_exception();
          end_seed_ = *seed;
        }
      }
    }
  }

  HuntResult finish() {
    if (fault_) {
      std::rethrow_exception(fault_);
    }
    if (result_.failure && result_.failure->trial.doubts.any()) {
      note_unconfirmed(std::move(*result_.failure));
      result_.failure.reset();
    } else if (result_.failure) {
      result_.unconfirmed.reset();
    }
    return std::move(result_);
  }

 private:
  void note_unconfirmed(SeedFailure failure) {
    if (!result_.unconfirmed || failure.seed < result_.unconfirmed->seed) {
      result_.unconfirmed = std::move(failure);
    }
  }

  /// After one input that may be invalid come only more of them, so nothing sure can follow.
  [[nodiscard]] bool ends_hunt(const Trial& trial) const {
    return trial.failed() &&
           (!trial.doubts.any() || trial.doubts.input_may_be_invalid || plan_->has_slow_runs);
  }

  std::optional<std::uint64_t> take_seed() {
    const std::scoped_lock lock{mutex_};
    const bool late = plan_->is_late && next_seed_ > plan_->first_seed && plan_->is_late();
    if (late || result_.shared_timeout || next_seed_ >= end_seed_) {
      return std::nullopt;
    }
    return next_seed_++;
  }

  [[nodiscard]] Trial confirmed(const Referee& referee, Trial trial,
                                const CancelTest& is_obsolete) const {
    if (plan_->on_trial) {
      plan_->on_trial(trial);
    }
    if (!trial.failed()) {
      return trial;
    }
    trial = plan_->confirm ? plan_->confirm(std::move(trial))
                           : referee.replayed(std::move(trial), is_obsolete);
    if (trial.verdict == RunVerdict::wrong_answer &&
        !referee.problem().oracle->is_sound_on(trial.test)) {
      trial.test.is_unjudged = true;
      return {.test = std::move(trial.test)};
    }
    return trial;
  }

  void try_seed(const Referee& referee, std::uint64_t seed) {
    const auto is_obsolete = [&] { return seed >= end_seed_; };
    Test test = plan_->test_for(seed);
    Trial trial;
    RunTotals totals;
    if (!test.file.empty()) {
      trial = confirmed(referee, referee.try_test(std::move(test), is_obsolete), is_obsolete);
      totals.add(trial);
    }
    if (trial.verdict == RunVerdict::time_limit && plan_->isolate_timeouts) {
      std::optional<Trial> alone = isolate_timeout(referee, trial.test, is_obsolete);
      if (!alone) {
        ++totals.slow_files;
      }
      trial = std::move(alone).value_or(Trial{});
    }

    const std::scoped_lock lock{mutex_};
    if (is_obsolete()) {
      return;
    }
    if (ends_hunt(trial)) {
      end_seed_ = seed;
      fault_ = nullptr;
      result_.failure = SeedFailure{.seed = seed, .trial = std::move(trial)};
      return;
    }
    if (trial.failed()) {
      note_unconfirmed({.seed = seed, .trial = std::move(trial)});
    } else if (plan_->has_slow_runs && trial.excused == RunVerdict::time_limit) {
      result_.shared_timeout = {.seed = seed, .trial = std::move(trial)};
    }
    passed_early_.emplace(seed, totals);
    while (auto next = passed_early_.extract(next_counted_)) {
      ++next_counted_;
      result_.totals.add(next.mapped());
    }
    if (plan_->on_progress) {
      plan_->on_progress(result_.totals);
    }
  }

  const HuntPlan* plan_;
  std::mutex mutex_;
  std::uint64_t next_seed_;
  std::uint64_t next_counted_;
  std::atomic<std::uint64_t> end_seed_;
  std::map<std::uint64_t, RunTotals> passed_early_;
  HuntResult result_;
  std::exception_ptr fault_;
};

}  // namespace

void RunTotals::add(const RunTotals& part) {
  runs += part.runs;
  datasets += part.datasets;
  runs_at_max += part.runs_at_max;
  unjudged_runs += part.unjudged_runs;
  invalid_inputs += part.invalid_inputs;
  excused_runs += part.excused_runs;
  slow_files += part.slow_files;
  worst_time = std::max(worst_time, part.worst_time);
  peak_memory_bytes = std::max(peak_memory_bytes, part.peak_memory_bytes);
  untidy_output = untidy_output || part.untidy_output;
  if (part.largest_compared_bytes > largest_compared_bytes) {
    largest_compared_bytes = part.largest_compared_bytes;
    largest_compared = part.largest_compared;
  }
  compared_inputs.insert(part.compared_inputs.begin(), part.compared_inputs.end());
  saw_output = saw_output || part.saw_output;
  named_files.insert(part.named_files.begin(), part.named_files.end());
}

void RunTotals::add(const Trial& trial) {
  const std::string& output = trial.run.output;
  if (!trial.test.is_unjudged) {
    compared_inputs.insert(hash_of_file(trial.test.file));
    if (!trial.test.file.empty() && trial.test.file.front().size() > largest_compared_bytes) {
      largest_compared_bytes = trial.test.file.front().size();
      largest_compared = trial.test.extent;
    }
    saw_output = saw_output || trial.transcript || !std::ranges::all_of(output, is_blank);
  }
  named_files.insert(trial.run.named_files.begin(), trial.run.named_files.end());
  add(RunTotals{
      .runs = 1,
      .datasets = trial.test.file.size(),
      .runs_at_max = trial.test.is_at_limits ? 1U : 0U,
      .unjudged_runs = trial.test.is_unjudged && !trial.test.is_invalid && !trial.excused ? 1U : 0U,
      .invalid_inputs = trial.test.is_invalid ? 1U : 0U,
      .excused_runs = trial.excused ? 1U : 0U,
      .worst_time = trial.run.end.cpu,
      .peak_memory_bytes = trial.run.end.peak_memory_bytes,
      .untidy_output = trial.verdict == RunVerdict::accepted && !output.empty() &&
                       (output.back() != '\n' || output.find('\r') != std::string::npos ||
                        output.find(" \n") != std::string::npos)});
}

HuntResult hunt(const Referee& referee, const HuntPlan& plan) {
  FailureSearch search{plan};
  Team team{{.threads = plan.threads}, plan.threads};
  team.run(team.size(), [&](std::size_t, std::size_t) { search.work(referee); });
  return search.finish();
}

void require_some_output(const RunTotals& totals, const Suite& suite) {
  if (totals.compared_inputs.empty() && totals.invalid_inputs > 0) {
    throw UsageError{concat("nothing was tested: the reference failed an assertion on ",
                            counted(totals.invalid_inputs, "input"),
                            ", and answered none. Check the format with `quod show`")};
  }
  if (!totals.compared_inputs.empty() && !totals.saw_output && !suite.has_checker) {
    throw UsageError{
        "nothing was tested: every right output is empty, and so is the solution's. A program must "
        "print to standard output, or write a file such as a.out or output.txt"};
  }
}

std::chrono::steady_clock::time_point deadline_after(double seconds) {
  return std::chrono::steady_clock::now() + std::chrono::duration_cast<std::chrono::nanoseconds>(
                                                std::chrono::duration<double>{seconds});
}

}  // namespace quod::tester
