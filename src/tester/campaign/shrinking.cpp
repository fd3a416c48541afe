#include "tester/campaign/shrinking.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "core/contract/reducer.hpp"
#include "core/text/text.hpp"
#include "platform/interrupt.hpp"

namespace quod::tester {
namespace {

struct OutOfEffort {};

std::size_t bytes_of(const TestFile& file) {
  std::size_t bytes = 0;
  for (const std::string& dataset : file) {
    bytes += dataset.size();
  }
  return bytes;
}

/// Effort is counted in work, not in time, so that the result is the same on any machine that
/// meets the deadline.
class Effort {
 public:
  explicit Effort(const ShrinkPlan& plan) : left_{plan.runs * run_cost}, deadline_{plan.deadline} {}

  void spend_on_offer(std::size_t bytes) { spend((run_cost / 200) + (bytes / 2)); }
  void spend_on_validator(std::size_t bytes) { spend((run_cost / 4) + bytes); }
  void spend_on_run(std::size_t bytes) { spend(run_cost + (2 * bytes)); }
  /// A run that met a limit took as long as the limit allows.
  void spend_on_limit(RunVerdict verdict) {
    constexpr std::uint64_t runs_per_timeout = 150;
    constexpr std::uint64_t runs_per_other_limit = 30;
    spend(run_cost * (verdict == RunVerdict::time_limit ? runs_per_timeout : runs_per_other_limit));
  }

 private:
  static constexpr std::uint64_t run_cost = 100'000;

  void spend(std::uint64_t cost) {
    if (left_ == 0 || is_interrupted() ||
        (deadline_ && std::chrono::steady_clock::now() > *deadline_)) {
      throw OutOfEffort{};
    }
    left_ -= std::min(left_, cost);
  }

  std::uint64_t left_;
  std::optional<std::chrono::steady_clock::time_point> deadline_;
};

class Shrinker {
 public:
  Shrinker(const Referee& referee, Trial failure, const ShrinkPlan& plan)
      : referee_{referee},
        validator_{referee.problem().validator},
        plan_{&plan},
        effort_{plan},
        current_{failure.test.file},
        arguments_{failure.test.arguments},
        result_{.trial = std::move(failure)} {}

  Shrunk run() {
    constexpr std::size_t large_file = 20'000;
    bool descended = false;
    try {
      // A small input that fails too is a far cheaper start than a large one.
      if (plan_->restart_seed && bytes_of(current_) > large_file) {
        find_fresh_start();
      }
      descend();
      descended = true;
      constexpr int most_restarts = 8;
      for (int restart = 0; plan_->restart_seed && restart < most_restarts && find_fresh_start();
           ++restart) {
        descend();
      }
    } catch (const OutOfEffort&) {
      result_.finished = descended;
    } catch (const Interrupted&) {
      result_.finished = false;
    }
    return std::move(result_);
  }

 private:
  /// Runs a file that has not been tried, and moves there if it fails in the same way.
  bool move_to(const TestFile& file, const TestArguments& arguments,
               std::optional<Origin> fresh_origin = {}) {
    const std::size_t bytes = bytes_of(file);
    if (file.empty() || !tried_.insert(std::hash<std::string>{}(joined(file, ""))).second) {
      return false;
    }
    effort_.spend_on_run(bytes);
    ++result_.runs;
    Trial trial;
    try {
      trial = referee_.try_test({.file = file,
                                 .origin = fresh_origin.value_or(validator_->origin_of_accepted()),
                                 .arguments = arguments,
                                 .is_unjudged = result_.trial.test.is_unjudged});
    } catch (const FailedAssertion&) {
      return false;
    } catch (const PartFailure&) {
      // The failure in hand stands, whatever the reference makes of an unusual input.
      effort_.spend_on_limit(RunVerdict::crash);
      return false;
    }
    const RunVerdict verdict = trial.verdict;
    const bool same = verdict == result_.trial.verdict &&
                      (verdict != RunVerdict::crash || trial.detail == result_.trial.detail);
    if (same) {
      // A tie is progress only on the way down from the best file, not from a fresh start.
      const bool is_best =
          bytes < bytes_of(result_.trial.test.file) ||
          (!fresh_origin && bytes == bytes_of(current_) && current_ == result_.trial.test.file);
      current_ = file;
      arguments_ = arguments;
      ++moves_;
      if (is_best) {
        result_.trial = std::move(trial);
      }
    }
    if (plan_->on_progress) {
      plan_->on_progress(result_.runs, bytes_of(result_.trial.test.file));
    }
    if (verdict == RunVerdict::time_limit || verdict == RunVerdict::memory_limit ||
        verdict == RunVerdict::output_limit) {
      effort_.spend_on_limit(verdict);
    }
    return same;
  }

  Test fresh_test(Size size) {
    try {
      return referee_.problem().inputs->small_test(
          Random{*plan_->restart_seed, ++fresh_files_}.bits(), size);
    } catch (const PartFailure&) {
      throw OutOfEffort{};
    }
  }

  bool find_fresh_start() {
    constexpr std::uint64_t files_of_each_size = 12;
    for (const Size size : {Size::tiny, Size::small}) {
      for (std::uint64_t tries = 0; tries < files_of_each_size; ++tries) {
        const Test test = fresh_test(size);
        if (move_to(test.file, test.arguments, test.origin)) {
          return true;
        }
      }
    }
    return false;
  }

  void descend() {
    tried_.insert(std::hash<std::string>{}(joined(current_, "")));
    for (std::uint64_t before = moves_ + 1; before != moves_;) {
      before = moves_;
      drop_datasets();
      for (std::size_t index = current_.size(); index-- > 0;) {
        simplify_dataset(index);
      }
    }
  }

  void drop_datasets() {
    Reducer<TestFile> reducer{current_,
                              [&](const TestFile& file) { return move_to(file, arguments_); }};
    reducer.drop_items([](TestFile& file) -> TestFile& { return file; });
  }

  bool is_valid(const std::string& dataset) {
    if (validator_->runs_a_program()) {
      if (!validated_.insert(std::hash<std::string>{}(dataset)).second) {
        return false;
      }
      effort_.spend_on_validator(dataset.size());
    }
    try {
      return !validator_->refusal(dataset, arguments_);
    } catch (const PartFailure&) {
      effort_.spend_on_limit(RunVerdict::crash);
      return false;
    }
  }

  void simplify_dataset(std::size_t index) {
    validator_->simplify(std::string{current_[index]}, [&](const std::string& text) {
      effort_.spend_on_offer(text.size());
      if (text.size() > current_[index].size() || text == current_[index] || !is_valid(text)) {
        return false;
      }
      TestFile file = current_;
      file[index] = text;
      return move_to(file, arguments_);
    });
  }

  Referee referee_;
  const Validator* validator_;
  const ShrinkPlan* plan_;
  Effort effort_;
  TestFile current_;
  TestArguments arguments_;
  Shrunk result_;
  std::set<std::size_t> tried_;
  std::set<std::size_t> validated_;
  std::uint64_t moves_ = 0;
  std::uint64_t fresh_files_ = 0;
};

// Waiting out the whole limit at every step would take minutes. An endless loop shows as well
// under a tenth of it, and one run under the whole limit then tells a loop from mere slowness.
Shrunk shrink_timeout(const Referee& referee, Trial failure, ShrinkPlan plan) {
  constexpr Seconds shortest{0.3};
  plan.restart_seed.reset();
  const Seconds whole = referee.limits().time;
  Shrunk quick =
      Shrinker{referee.with_time(std::min(whole, std::max(whole / 10, shortest))), failure, plan}
          .run();
  if (quick.trial.test.file != failure.test.file && !is_interrupted()) {
    if (Trial confirmed = referee.try_test(quick.trial.test);
        confirmed.verdict == RunVerdict::time_limit) {
      failure = std::move(confirmed);
    }
  }
  quick.trial = std::move(failure);
  return quick;
}

}  // namespace

Shrunk shrink_failure(const Referee& referee, Trial failure, const ShrinkPlan& plan) {
  if (failure.verdict == RunVerdict::time_limit) {
    return shrink_timeout(referee, std::move(failure), plan);
  }
  return Shrinker{referee, std::move(failure), plan}.run();
}

}  // namespace quod::tester
