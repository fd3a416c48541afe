// Which of a folder's sources each command draws on.
#include "tester/folder/inputs/sources.hpp"
#include "tester/tree/edits.hpp"

namespace quod::tester {

namespace {

InputSource seeded_inputs(const FolderProblem& folder) {
  return {.count = [&folder]() -> std::uint64_t {
            constexpr std::uint64_t default_runs = 1000;
            return can_use_seeds(folder) ? default_runs : 0;
          },
          .make =
              [&folder](std::uint64_t seed) {
                return folder.parts().generators.empty()
                           ? format_test(folder, format::hunting_recipe(seed))
                           : generated_test(folder, seed);
              }};
}

class FolderInputs final : public Inputs {
 public:
  explicit FolderInputs(const FolderProblem& folder)
      : folder_{&folder}, parts_{&folder.parts()}, formats_{&folder.formats()} {}

  [[nodiscard]] std::vector<Stage> stages(std::string_view solution) const override {
    using enum Stage::Kind;
    const FolderProblem& folder = *folder_;
    std::vector<Stage> all{
        {stored, stored_tests(folder, /*quick=*/true)},
        {smallest, smallest_inputs(folder), "", 2},
        {seeds, seeded_inputs(folder), "", 7},
        {further, format_inputs(folder), "from the format", 3},
        {cases, inputs_with_cases(folder), "", 1},
        {stored, stored_tests(folder, /*quick=*/false)},
        {further, growing_inputs(folder), "at growing sizes", 2},
        {largest, largest_inputs(folder), "", 12},
        {aimed, attack_inputs(folder, solution), "as an attack", 2},
        {aimed, varied_large_inputs(folder), "with only some sizes at the limits", 3},
        {guided, varied_inputs(folder, solution), "by feedback", 8},
        {sanitized, inputs_of_all_scales(folder), "", 2}};
    // What a generator makes is surely valid, and a format is guessed from that.
    if (!parts_->generators.empty()) {
      std::swap(all[1], all[2]);
    }
    return all;
  }

  [[nodiscard]] Test suite_test(std::uint64_t number) const override {
    if (number <= parts_->tests.size()) {
      return stored_test(*folder_, parts_->tests[number - 1]);
    }
    number -= parts_->tests.size();
    return parts_->generators.empty() ? format_judge_test(*folder_, number)
                                      : generated_test(*folder_, number);
  }

  [[nodiscard]] Test small_test(std::uint64_t seed, Size size) const override {
    Random random{seed};
    const bool prefers_generator = !parts_->generators.empty() && random.one_in(3);
    if (prefers_generator || !formats_->statement_fault().empty() || !formats_->model()) {
      return short_generated_test(*folder_, random, size);
    }
    // Small values, since a brute force has all the time here.
    return formats_->make(
        {.seed = seed,
         .scale = size == Size::tiny ? random.between(2, 3) : random.between(4, 6),
         .has_small_values = true});
  }

  [[nodiscard]] Test test_of(TestFile file) const override {
    for (const TestSource& source : parts_->tests) {
      if (source.has_answer() && !source.generator && source.stored_input() == file.front()) {
        return stored_test(*folder_, source);
      }
    }
    return {.file = std::move(file), .arguments = parts_->usual_arguments};
  }

  [[nodiscard]] std::vector<std::string> cases_of(const Test& test) const override {
    const std::shared_ptr<const InputModel> model = formats_->model();
    if (!model) {
      return {};
    }
    return cases_alone(model->format, model->fitted(test.file.front()).value_or(""));
  }

  [[nodiscard]] std::string missing_part(Scope scope) const override {
    if (parts_->generators.empty() && !parts_->has_all_tests &&
        !formats_->statement_fault().empty()) {
      throw UsageError{formats_->statement_fault()};
    }
    // A judge's own tests are enough, but samples are not.
    const bool has_real_tests =
        !scope.has_only_seeds && !parts_->tests.empty() &&
        (parts_->has_all_tests || (parts_->reference && parts_->layout != Layout::loose_files));
    if (has_real_tests || can_use_seeds(*folder_)) {
      return "";
    }
    std::vector<std::string_view> needs;
    if (!parts_->can_judge_any_input()) {
      needs.emplace_back("a reference (--brute PROGRAM, or brute.* in the folder)");
    }
    if (parts_->generators.empty() && formats_->stated() == nullptr) {
      needs.emplace_back(
          "the statement (--statement FILE) or a generator (--gen PROGRAM, or gen.* in the "
          "folder)");
    }
    std::string missing = "stress needs " + joined(needs, " and ");
    const bool has_tests = !scope.has_only_seeds && folder_->problem().suite.judge_tests > 0;
    if (!has_tests && !scope.has_own_input && formats_->stated() == nullptr) {
      throw UsageError{concat("nothing to test with: ", missing,
                              "; for a built-in problem, name it before the file")};
    }
    return missing;
  }

  [[nodiscard]] std::vector<std::string> caveats() const override {
    std::vector<std::string> all = formats_->caveats();
    if (!parts_->can_judge_any_input() && can_use_seeds(*folder_)) {
      all.emplace_back(
          "with no reference, a wrong answer shows only on the samples, or where a case's answer "
          "depends on the cases before it. Give --brute PROGRAM to find others");
    }
    return all;
  }

  [[nodiscard]] std::vector<std::string> not_understood() const override {
    if (formats_->stated() == nullptr) {
      return {};
    }
    return formats_->stated()->not_understood;
  }

 private:
  const FolderProblem* folder_;
  const Parts* parts_;
  const Formats* formats_;
};

}  // namespace

std::unique_ptr<Inputs> make_inputs(const FolderProblem& folder) {
  return std::make_unique<FolderInputs>(folder);
}

}  // namespace quod::tester
