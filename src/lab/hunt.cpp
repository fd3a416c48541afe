#include "lab/hunt.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <map>
#include <mutex>
#include <utility>

#include "core/solving/parallel.hpp"

namespace quod::lab {
namespace {

void merge_into(RunTotals& total, const RunTotals& part) {
  total.runs += part.runs;
  total.datasets += part.datasets;
  total.runs_at_max += part.runs_at_max;
  total.slow_files += part.slow_files;
  total.worst_time = std::max(total.worst_time, part.worst_time);
  total.peak_memory_bytes = std::max(total.peak_memory_bytes, part.peak_memory_bytes);
  total.untidy_output = total.untidy_output || part.untidy_output;
}

class FailureSearch {
 public:
  explicit FailureSearch(const HuntPlan& plan)
      : plan_{&plan}, next_seed_{plan.first_seed}, end_seed_{plan.last_seed + 1} {}

  void work(const Referee& referee) {
    try {
      while (const std::optional<std::uint64_t> seed = take_seed()) {
        try_seed(referee, *seed);
      }
    } catch (...) {
      const std::scoped_lock lock{mutex_};
      fault_ = std::current_exception();
      end_seed_ = 0;
    }
  }

  HuntResult finish() {
    if (fault_) {
      std::rethrow_exception(fault_);
    }
    return std::move(result_);
  }

 private:
  std::optional<std::uint64_t> take_seed() {
    const std::scoped_lock lock{mutex_};
    const bool late = plan_->deadline && next_seed_ > plan_->first_seed &&
                      std::chrono::steady_clock::now() >= *plan_->deadline;
    return late || next_seed_ >= end_seed_ ? std::nullopt : std::optional{next_seed_++};
  }

  void try_seed(const Referee& referee, std::uint64_t seed) {
    const auto is_obsolete = [&] { return seed >= end_seed_; };
    Trial trial = referee.try_file(referee.problem().generate(seed), is_obsolete);
    RunTotals totals{.runs_at_max = referee.problem().kind_of(seed).size == Size::max ? 1U : 0U};
    totals.add(trial);
    if (trial.verdict == RunVerdict::time_limit && plan_->isolate_timeouts) {
      std::optional<Trial> alone = isolate_timeout(referee, trial.file, is_obsolete);
      totals.slow_files = alone ? 0 : 1;
      trial = alone ? std::move(*alone) : Trial{};
    }

    const std::scoped_lock lock{mutex_};
    if (is_obsolete()) {
      return;
    }
    if (trial.failed()) {
      end_seed_ = seed;
      result_.failure = SeedFailure{.seed = seed, .trial = std::move(trial)};
      return;
    }
    passed_early_.emplace(seed, totals);
    while (auto next = passed_early_.extract(plan_->first_seed + result_.totals.runs)) {
      merge_into(result_.totals, next.mapped());
    }
    if (plan_->on_progress) {
      plan_->on_progress(result_.totals);
    }
  }

  const HuntPlan* plan_;
  std::mutex mutex_;
  std::uint64_t next_seed_;
  std::atomic<std::uint64_t> end_seed_;
  std::map<std::uint64_t, RunTotals> passed_early_;
  HuntResult result_;
  std::exception_ptr fault_;
};

}  // namespace

void RunTotals::add(const Trial& trial) {
  const std::string& output = trial.run.output;
  merge_into(*this,
             {.runs = 1,
              .datasets = trial.file.size(),
              .worst_time = trial.run.end.cpu,
              .peak_memory_bytes = trial.run.end.peak_memory_bytes,
              .untidy_output = trial.verdict == RunVerdict::accepted && !output.empty() &&
                               (output.back() != '\n' || output.find('\r') != std::string::npos ||
                                output.find(" \n") != std::string::npos)});
}

HuntResult hunt(std::span<const Referee> referees, const HuntPlan& plan) {
  FailureSearch search{plan};
  Team team{{.threads = static_cast<unsigned>(referees.size())}, referees.size()};
  team.run(team.size(), [&](std::size_t index, std::size_t) { search.work(referees[index]); });
  return search.finish();
}

std::optional<Trial> isolate_timeout(const Referee& referee, const TestFile& file,
                                     const std::function<bool()>& is_cancelled) {
  for (const std::string& dataset : file) {
    if (Trial alone = referee.try_file({dataset}, is_cancelled);
        alone.verdict != RunVerdict::accepted) {
      return alone;
    }
  }
  return std::nullopt;
}

}  // namespace quod::lab
