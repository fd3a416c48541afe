#pragma once

#include <array>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "format/making/generator.hpp"
#include "tester/folder/input_model.hpp"
#include "tester/folder/part_runner.hpp"
#include "tester/folder/parts.hpp"

namespace quod::tester {

/// A problem that is made of somebody's programs and files. An input is always one dataset.
class FolderProblem final : public Problem {
 public:
  /// Leaves out, with a note, the tests that nothing can judge. The toolchain must outlive it.
  FolderProblem(Parts parts, Toolchain& toolchain);

  [[nodiscard]] const Parts& parts() const { return parts_; }
  /// Whether it can judge an input that is none of its tests.
  [[nodiscard]] bool can_judge_any_input() const;
  /// Why the input is not valid; empty if it is.
  [[nodiscard]] std::optional<std::string> refusal(std::string_view input) const;
  /// With the answer and the arguments of the stored test that has this input, if one has.
  [[nodiscard]] Test test_with_input(const std::string& input) const;
  /// The reference's output. Throws OutOfBudget at a limit that is given.
  [[nodiscard]] std::string solve(const Test& test, std::optional<double> seconds,
                                  std::optional<std::size_t> memory_bytes) const {
    return runner_.answer(test, suite_, seconds, memory_bytes);
  }
  /// Throws PartFailure if the reference gets one of the first tests wrong.
  void check_reference() const;

  /// Null unless a file states the format.
  [[nodiscard]] const InputModel* stated_format() const { return stated_.get(); }
  /// The stated format, or else a guess; null if there is none.
  [[nodiscard]] std::shared_ptr<const InputModel> model() const;
  /// Throws UsageError, with the cause, if there is none or the statement has a fault.
  [[nodiscard]] std::shared_ptr<const InputModel> required_model() const;
  /// Why the statement's format is not used; empty if it is, or if it shows none.
  [[nodiscard]] const std::string& statement_fault() const { return statement_fault_; }
  /// What a result must say of the formats that were used.
  [[nodiscard]] std::vector<std::string> caveats() const;
  /// From the format. The validators accept it.
  [[nodiscard]] format::MadeInput made_input(format::Recipe recipe) const;
  /// The same with its answer, unless the reference is too slow for it.
  [[nodiscard]] Test made_test(const format::Recipe& recipe) const;
  /// Gives an unjudged test its answer, if the reference can.
  void answer_if_quick(Test& test) const;
  /// One of the tests that `judge` adds to the stored ones, from 1 on.
  [[nodiscard]] Test further_test(std::uint64_t number) const;
  /// With the arguments that the stored tests have.
  [[nodiscard]] Test test_with_arguments(std::string input) const;

  [[nodiscard]] Limits limits() const override;
  [[nodiscard]] const Suite& suite() const override { return suite_; }
  [[nodiscard]] Test suite_test(std::uint64_t number) const override;
  [[nodiscard]] Test generate(std::uint64_t seed) const override;
  [[nodiscard]] Test generate(std::uint64_t seed, Size size) const override;
  [[nodiscard]] TestFile split(ByteSource& input) const override;
  [[nodiscard]] std::string join(const TestFile& file) const override { return file.front(); }
  [[nodiscard]] bool validate(const std::string& dataset,
                              const TestArguments& arguments) const override;
  [[nodiscard]] std::string answer(const Test& test) const override;
  [[nodiscard]] std::optional<Difference> judge(const Test& test,
                                                std::string_view output) const override;
  [[nodiscard]] std::optional<InteractiveRun> interact(
      const Test& test, const RunRequest& solution, const CancelTest& is_cancelled) const override;
  void simplify(const std::string& dataset, const Offer& is_taken) const override;
  [[nodiscard]] std::string explain(const std::string& /*dataset*/,
                                    bool /*in_colour*/) const override {
    return "";
  }

 private:
  /// How large an input's sizes, single values and items are.
  using Load = std::array<format::Integer, 3>;

  void read_format();
  [[nodiscard]] std::shared_ptr<const InputModel> guess(const std::string& further_example) const;
  void answer_in_time(Test& test, const Load& load) const;
  [[nodiscard]] Test run_generator(std::uint64_t seed) const;
  /// Why the validators, or the format, refuse it.
  [[nodiscard]] std::optional<std::string> refusal(std::string_view input,
                                                   const TestArguments& arguments) const;
  [[nodiscard]] Generated valid_input(const TestSource& source, std::uint64_t seed) const;
  /// Keeps what a compiled program made in the cache. A script's imports are not known.
  std::string remembered(const Program& maker, const std::string& key,
                         const std::function<std::string()>& make) const;

  Parts parts_;
  Toolchain* toolchain_;
  mutable PartRunner runner_;
  Suite suite_;
  std::shared_ptr<const InputModel> stated_;
  /// Every input must fit the stated format. A statement beside a generator only advises.
  bool is_format_binding_ = false;
  std::string statement_fault_;

  mutable std::mutex mutex_;
  /// Absent until a guess has been tried.
  mutable std::optional<std::shared_ptr<const InputModel>> guessed_;
  /// Inputs like these, or larger, are too slow for the reference.
  mutable std::vector<Load> too_heavy_;
};

}  // namespace quod::tester
