#include "tester/folder/folder_problem.hpp"

#include "core/text/numbers.hpp"
#include "tester/folder/comparison.hpp"
#include "tester/folder/inputs/sources.hpp"

namespace quod::tester {

namespace {

class FolderChecker final : public Checker {
 public:
  explicit FolderChecker(const FolderProblem& folder) : folder_{&folder} {}

  [[nodiscard]] std::optional<Difference> judge(const Test& test,
                                                std::string_view output) const override {
    const Parts& parts = folder_->parts();
    if (parts.checker) {
      return folder_->runner().check(test, output);
    }
    Comparison rules =
        parts.has_icpc_comparison ? icpc_comparison(test.arguments.checker) : parts.comparison;
    rules.ignores_case = rules.ignores_case || parts.comparison.ignores_case;
    return compare_outputs(output, *test.answer, rules);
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
  const std::size_t unjudged = std::erase_if(parts.tests, [&](const TestSource& test) {
    return !test.has_answer() && !parts.can_judge_any_input();
  });
  if (unjudged > 0) {
    parts.notes.push_back(
        concat(counted(unjudged, "test"), " left out, for want of an answer or a reference"));
  }
  return parts;
}

Suite suite_of(const Parts& parts, const Formats& formats) {
  // A user's brute force can be slow, and the default hunt should not be.
  constexpr double default_seconds = 26;
  Suite suite{.judge_tests = parts.tests.size(),
              .default_seconds = default_seconds,
              .has_generator = !parts.generators.empty(),
              .input_file = parts.input_file,
              .output_file = parts.output_file,
              .may_name_files =
                  !parts.has_all_tests && parts.input_file.empty() && parts.output_file.empty(),
              .output_limit_bytes = parts.output_limit_bytes,
              .has_checker = parts.checker.has_value(),
              .several_answers = parts.output_rules.several_answers};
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
