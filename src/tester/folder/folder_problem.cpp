#include "tester/folder/folder_problem.hpp"

#include <algorithm>

#include "core/text/numbers.hpp"
#include "tester/folder/comparison.hpp"
#include "tester/folder/inputs/sources.hpp"

namespace quod::tester {

namespace {

class FolderChecker final : public Checker {
 public:
  explicit FolderChecker(const FolderProblem& folder) : folder_{&folder} {}

  [[nodiscard]] Judgement judge(const Test& test, std::string_view output) const override {
    const Parts& parts = folder_->parts();
    if (parts.checker) {
      return folder_->runner().check(test, output);
    }
    Comparison rules =
        parts.has_icpc_comparison ? icpc_comparison(test.arguments.checker) : parts.comparison;
    rules.ignores_case = rules.ignores_case || parts.comparison.ignores_case;
    return {compare_outputs(output, *test.answer, rules)};
  }

  [[nodiscard]] std::optional<InteractiveRun> interact(
      const Test& test, const RunRequest& solution, const CancelTest& is_cancelled) const override {
    if (!folder_->parts().interactor) {
      return std::nullopt;
    }
    return folder_->runner().interact(test, solution, is_cancelled);
  }

 private:
  const FolderProblem* folder_;
};

Parts without_unjudged_tests(Parts parts) {
  const auto is_unjudged = [&](const TestSource& test) {
    return !test.has_answer() && !parts.can_judge_any_input();
  };
  std::ranges::copy_if(
      parts.tests, std::back_inserter(parts.unanswered_tests),
      [&](const TestSource& test) { return is_unjudged(test) && !test.generator; });
  if (const std::size_t unjudged = std::erase_if(parts.tests, is_unjudged); unjudged > 0) {
    parts.notes.push_back(
        concat(counted(unjudged, "test"), " not judged, for want of an answer or a reference"));
  }
  return parts;
}

/// A person's own few small tests count as samples.
std::uint64_t leading_samples(const Parts& parts) {
  constexpr std::size_t few = 20;
  const bool are_few_and_own = parts.layout == Layout::loose_files && parts.tests.size() <= few;
  const auto first_other = std::ranges::find_if_not(parts.tests, [&](const TestSource& test) {
    return test.is_sample || (are_few_and_own && test.is_quick());
  });
  return static_cast<std::uint64_t>(first_other - parts.tests.begin());
}

Suite suite_of(const Parts& parts, const Formats& formats) {
  // A user's brute force can be slow, and the default hunt should not be.
  constexpr double default_seconds = 26;
  Suite suite{.judge_tests = parts.tests.size(),
              .samples = leading_samples(parts),
              .scoring = parts.scoring ? &*parts.scoring : nullptr,
              .default_seconds = default_seconds,
              .has_generator = !parts.generators.empty(),
              .input_file = parts.input_file,
              .output_file = parts.output_file,
              .may_name_files =
                  !parts.has_all_tests && parts.input_file.empty() && parts.output_file.empty(),
              .output_limit_bytes = parts.output_limit_bytes,
              .has_checker = parts.checker.has_value(),
              .several_answers = parts.output_rules.several_answers};
  std::ranges::transform(parts.tests, std::back_inserter(suite.stored_tests), &TestSource::name);
  const bool generates = (suite.has_generator || formats.binds()) && parts.can_judge_any_input();
  if (generates && (!parts.has_all_tests || parts.tests.empty())) {
    suite.judge_tests += generated_judge_tests;
  }
  return suite;
}

}  // namespace

FolderProblem::FolderProblem(Parts parts, Toolchain& toolchain)
    : parts_{without_unjudged_tests(std::move(parts))},
      runner_{parts_, toolchain},
      formats_{parts_, runner_,
               [this](std::uint64_t seed) { return generated_test(*this, seed).file.front(); }},
      inputs_{make_inputs(*this)},
      validator_{make_validator(*this)},
      oracle_{make_oracle(*this)},
      checker_{std::make_unique<FolderChecker>(*this)} {
  constexpr Seconds usual_time{5};
  constexpr std::size_t usual_memory = std::size_t{256} << 20U;
  problem_ = {.inputs = inputs_.get(),
              .validator = validator_.get(),
              .oracle = oracle_.get(),
              .checker = checker_.get(),
              .limits = {.time = parts_.time_limit.value_or(usual_time),
                         .memory_bytes = parts_.memory_limit_bytes.value_or(usual_memory)},
              .suite = suite_of(parts_, formats_),
              .building_time = [&toolchain] { return toolchain.building_time(); }};
}

}  // namespace quod::tester
