// A folder's answers come from its reference, which may be a slow brute force.
#include <algorithm>
#include <array>

#include "quod/errors.hpp"
#include "tester/folder/folder_problem.hpp"
#include "tester/toolchain/sanitizers.hpp"
#include "tester/toolchain/tracing.hpp"

namespace quod::tester {

namespace {

/// A rank for an input's sizes, for its single values and for its items.
using Load = std::array<std::size_t, 3>;

Load load_of(const Extent& extent) {
  // Up to here, one more item can double a brute force's time.
  constexpr std::int64_t exponential_sizes = 30;
  return {static_cast<std::size_t>(std::min(extent.largest_size, exponential_sizes)) +
              concat(extent.largest_size).size(),
          extent.value_digits, extent.item_digits};
}

class ReferenceOracle final : public Oracle {
 public:
  explicit ReferenceOracle(const FolderProblem& folder)
      : folder_{&folder}, parts_{&folder.parts()} {}

  [[nodiscard]] bool answers_any_input() const override { return parts_->can_judge_any_input(); }

  [[nodiscard]] std::string answer(const Test& test) const override {
    if (!answers_any_input()) {
      throw PartFailure{"there is no reference to answer that input: give --brute PROGRAM"};
    }
    if (!parts_->reference || (parts_->interactor && !parts_->checker)) {
      return "";
    }
    return folder_->runner().answer(test, folder_->problem().suite);
  }

  void answer_if_quick(Test& test) const override {
    test.answer.reset();
    test.is_unjudged = !answers_any_input() || is_too_heavy(test);
    if (test.is_unjudged || !parts_->reference || parts_->interactor) {
      return;
    }
    try {
      test.answer = answer_within(test, wait_for(test));
    } catch (const FailedAssertion&) {
      test.is_unjudged = true;
      test.is_invalid = true;
    } catch (const OutOfBudget&) {
      test.is_unjudged = true;
      give_up_on(test);
    } catch (const PartFailure&) {
      if (must_be_answered(test)) {
        throw;
      }
      test.is_unjudged = true;
    }
  }

  void answer_traced(Test& test) const override {
    constexpr Seconds wait{0.3};
    std::optional<ProcessRun> run;
    if (parts_->reference && !parts_->interactor && !is_too_heavy(test)) {
      run = folder_->runner().run_special_reference(test, folder_->problem().suite, wait,
                                                    &ProgramSource::traced);
    }
    if (!run || !run->exited_with(0)) {
      answer_if_quick(test);
      return;
    }
    test.reference_features = trace_of(*run).features;
    test.answer = std::move(run->output);
  }

  [[nodiscard]] bool is_sound_on(const Test& test) const override {
    constexpr Seconds wait{10};
    if (!parts_->reference || !is_made_by_quod(test.origin) || !is_large(test)) {
      return true;
    }
    const std::optional<ProcessRun> run = folder_->runner().run_special_reference(
        test, folder_->problem().suite, wait, &ProgramSource::sanitized);
    const std::string findings =
        run ? sanitizer_findings(run->error_tail, parts_->reference->source.path) : "";
    if (!shows_a_sure_fault(findings)) {
      return true;
    }
    give_up_on(test);
    return false;
  }

  [[nodiscard]] ReferenceEnd try_reference(const Test& test, Seconds time) const override {
    try {
      if (parts_->reference && !parts_->interactor) {
        (void)answer_within(test, time);
      }
      return ReferenceEnd::answers;
    } catch (const OutOfBudget&) {
      return ReferenceEnd::meets_limit;
    } catch (const FailedAssertion&) {
      return ReferenceEnd::fails_assertion;
    } catch (const PartFailure&) {
      return ReferenceEnd::crashes;
    }
  }

  void check_itself() const override {
    if (!parts_->reference || parts_->interactor) {
      return;
    }
    const Problem& problem = folder_->problem();
    for (std::size_t index = 0; index < parts_->tests.size(); ++index) {
      if (!parts_->tests[index].is_quick() || !parts_->tests[index].has_answer()) {
        continue;
      }
      const Test test = problem.inputs->suite_test(index + 1);
      const std::optional<Difference> difference =
          problem.checker->judge(test, timed_answer(test)).difference;
      if (difference && problem.suite.several_answers.empty()) {
        throw PartFailure{concat("the reference ",
                                 printable(parts_->reference->source.path.string()),
                                 " is wrong on ", printable(test.name), ": ", difference->reason,
                                 "\nIf several outputs are right, give --checker or --tolerance.")};
      }
    }
  }

 private:
  [[nodiscard]] std::string timed_answer(const Test& test) const {
    (void)folder_->runner().program("reference", *parts_->reference);
    const auto start = std::chrono::steady_clock::now();
    std::string text = answer(test);
    const Seconds time = std::chrono::steady_clock::now() - start;
    const std::scoped_lock lock{mutex_};
    least_time_ = std::min(least_time_.value_or(time), time);
    return text;
  }

  /// A brute force may not have been written for it.
  static bool is_large(const Test& test) {
    constexpr std::int64_t largest_small_size = 70;
    return test.extent.largest_size > largest_small_size;
  }

  [[nodiscard]] bool is_too_heavy(const Test& test) const {
    const Load load = load_of(test.extent);
    const std::scoped_lock lock{mutex_};
    return std::ranges::any_of(too_heavy_, [&](const Load& known) {
      return std::ranges::equal(known, load, std::less_equal{});
    });
  }

  void give_up_on(const Test& test) const {
    const std::scoped_lock lock{mutex_};
    too_heavy_.push_back(load_of(test.extent));
  }

  /// The waits shorten, so that a slow reference does not use up the hunt's time. A large input
  /// gets no more than a solution would.
  [[nodiscard]] Seconds wait_for(const Test& test) const {
    constexpr Seconds shortest{0.25};
    const Seconds first =
        is_large(test) ? std::min(Seconds{2}, folder_->problem().limits.time) : Seconds{1};
    const std::scoped_lock lock{mutex_};
    return (2 * least_time_.value_or(Seconds{})) +
           std::max(shortest, first / static_cast<double>(1 + too_heavy_.size()));
  }

  [[nodiscard]] std::string answer_within(const Test& test, Seconds time) const {
    constexpr std::size_t least_memory = std::size_t{1} << 30U;
    const Problem& problem = folder_->problem();
    return folder_->runner().answer(test, problem.suite, time.count(),
                                    std::max(problem.limits.memory_bytes, least_memory));
  }

  /// A brute force may run out of stack on a large input, and a guessed one may not be valid.
  [[nodiscard]] bool must_be_answered(const Test& test) const {
    constexpr std::size_t modest_bytes = 1000;
    constexpr std::size_t modest_digits = 6;
    return folder_->formats().stated() != nullptr && is_surely_valid(test.origin) &&
           test.file.front().size() < modest_bytes &&
           test.extent.value_digits + test.extent.item_digits < modest_digits;
  }

  const FolderProblem* folder_;
  const Parts* parts_;
  mutable std::mutex mutex_;
  /// Of its runs on the samples. One that fills a table first is that slow on any input.
  mutable std::optional<Seconds> least_time_;
  /// Inputs like these, or larger, are too slow for the reference.
  mutable std::vector<Load> too_heavy_;
};

}  // namespace

std::unique_ptr<Oracle> make_oracle(const FolderProblem& folder) {
  return std::make_unique<ReferenceOracle>(folder);
}

}  // namespace quod::tester
