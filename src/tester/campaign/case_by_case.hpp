// Running a solution on each case of an input alone.
#pragma once

#include "tester/campaign/referee.hpp"

namespace quod::tester {

/// With no reference, a solution must still give a case the same answer alone as after others. So
/// this answers an input with the solution's own outputs for each of its cases alone.
class CaseByCase final : public Oracle {
 public:
  /// The referee must outlive it.
  explicit CaseByCase(const Referee& referee) : referee_{&referee} {}

  /// Throws FailedAssertion if the input cannot be taken apart, or a case alone fails.
  [[nodiscard]] std::string answer(const Test& test) const override;
  /// Whether that gives the answers that the samples have. If not, the cases are not independent.
  [[nodiscard]] bool agrees_with_samples() const;

 private:
  const Referee* referee_;
};

struct FailingCase {
  std::size_t number = 0;
  std::size_t cases = 0;
  /// An input with only that case.
  std::string input{};
  /// Then the fault is in what the cases before it leave behind.
  bool is_right_alone = false;
};

/// Empty if the input has not several cases, or if the runs on them do not single one out.
[[nodiscard]] std::optional<FailingCase> failing_case(const Referee& referee, const Trial& trial);

}  // namespace quod::tester
