#pragma once

#include <optional>
#include <string>

#include "lab/folder/part_runner.hpp"
#include "lab/folder/parts.hpp"

namespace quod::lab {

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
  [[nodiscard]] std::string valid_input(const TestSource& source, std::uint64_t seed) const;
  /// Keeps what a compiled program made in the cache. A script's imports are not known.
  std::string remembered(const Program& maker, const std::string& key,
                         const std::function<std::string()>& make) const;

  Parts parts_;
  Toolchain* toolchain_;
  mutable PartRunner runner_;
  Suite suite_;
};

}  // namespace quod::lab
