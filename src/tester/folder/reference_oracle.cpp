// A folder's answers come from its reference, which may be a slow brute force.
#include <algorithm>
#include <array>

#include "quod/errors.hpp"
#include "tester/folder/folder_problem.hpp"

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
    constexpr double first_wait = 3;
    constexpr double shortest_wait = 0.5;
    const Load load = load_of(test.extent);
    std::unique_lock lock{mutex_};
    test.answer.reset();
    test.is_unjudged =
        !answers_any_input() || std::ranges::any_of(too_heavy_, [&](const Load& known) {
          return std::ranges::equal(known, load, std::less_equal{});
        });
    // The waits shorten, so that a slow reference does not use up the hunt's time.
    const double seconds =
        std::max(shortest_wait, first_wait / static_cast<double>(1 + too_heavy_.size()));
    lock.unlock();
    if (test.is_unjudged || !parts_->reference || parts_->interactor) {
      return;
    }
    try {
      test.answer = answer_within(test, Seconds{seconds});
    } catch (const FailedAssertion&) {
      test.is_unjudged = true;
      test.is_invalid = true;
    } catch (const OutOfBudget&) {
      test.is_unjudged = true;
      lock.lock();
      too_heavy_.push_back(load);
    } catch (const PartFailure&) {
      if (must_be_answered(test)) {
        throw;
      }
      test.is_unjudged = true;
    }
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
      const std::optional<Difference> difference = problem.checker->judge(test, answer(test));
      if (difference && problem.suite.several_answers.empty()) {
        throw PartFailure{concat("the reference ",
                                 printable(parts_->reference->source.path.string()),
                                 " is wrong on ", printable(test.name), ": ", difference->reason,
                                 "\nIf several outputs are right, give --checker or --tolerance.")};
      }
    }
  }

 private:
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
  /// Inputs like these, or larger, are too slow for the reference.
  mutable std::vector<Load> too_heavy_;
};

}  // namespace

std::unique_ptr<Oracle> make_oracle(const FolderProblem& folder) {
  return std::make_unique<ReferenceOracle>(folder);
}

}  // namespace quod::tester
