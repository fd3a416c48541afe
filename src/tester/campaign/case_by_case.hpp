// With no reference, a solution must still give a case the same answer alone as after others.
#pragma once

#include "tester/campaign/referee.hpp"

namespace quod::tester {

/// Answers an input with the solution's own outputs for each of its cases alone.
class CaseByCase final : public Oracle {
 public:
  /// Both must outlive it.
  CaseByCase(const Referee& referee, const InputSource& source)
      : referee_{&referee}, source_{&source} {}

  /// Throws FailedAssertion if the input cannot be taken apart, or a case alone fails.
  [[nodiscard]] std::string answer(const Test& test) const override;
  /// Whether that gives the answers that the samples have. If not, the cases are not independent.
  [[nodiscard]] bool agrees_with_samples() const;

 private:
  const Referee* referee_;
  const InputSource* source_;
};

}  // namespace quod::tester
