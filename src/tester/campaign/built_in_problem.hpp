#pragma once

#include "core/contract/entry.hpp"
#include "tester/campaign/problem.hpp"

namespace quod::tester {

/// An entry of the catalog. Its seeds form rounds, and a round goes from tiny to max through every
/// shape.
class BuiltInProblem final : public Inputs, public Validator, public Oracle, public Checker {
 public:
  explicit BuiltInProblem(const Entry& entry, Scanner::Warn warn = {});
  BuiltInProblem(const BuiltInProblem&) = delete;
  BuiltInProblem& operator=(const BuiltInProblem&) = delete;

  [[nodiscard]] const Problem& problem() const { return problem_; }

  [[nodiscard]] std::vector<Stage> stages(std::string_view solution) const override;
  [[nodiscard]] Test suite_test(std::uint64_t seed) const override;
  [[nodiscard]] Test small_test(std::uint64_t seed, Size size) const override;
  [[nodiscard]] std::optional<std::string> refusal(const std::string& dataset,
                                                   const TestArguments& arguments) const override;
  [[nodiscard]] TestFile split(ByteSource& input) const override;
  [[nodiscard]] std::string join(const TestFile& file) const override;
  void simplify(const std::string& dataset, const Offer& is_taken) const override;
  [[nodiscard]] std::string answer(const Test& test) const override;
  [[nodiscard]] std::string explain(const std::string& dataset, bool in_colour) const override;
  [[nodiscard]] Judgement judge(const Test& test, std::string_view output) const override;

 private:
  /// Null if the text holds more than one. Throws InputError.
  [[nodiscard]] std::unique_ptr<Dataset> read_strictly(const std::string& dataset) const;

  const Entry* entry_;
  std::vector<ShapeFacts> shapes_;
  Scanner::Warn warn_;
  Problem problem_{.inputs = this, .validator = this, .oracle = this, .checker = this};
};

}  // namespace quod::tester
