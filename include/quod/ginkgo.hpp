// Ginkgo Numbers: decide whether a Gaussian integer is prime.
#pragma once

#include <string>

#include "quod/budget.hpp"

namespace quod::ginkgo {

/// The number real + imaginary * i, which must be neither zero nor a unit.
/// A part is an optional minus sign and 1 to 10^6 decimal digits.
struct Instance {
  std::string real;
  std::string imaginary;
};

struct Solution {
  bool prime = false;
};

/// "Not prime" is always certain, and so is "prime" for a norm below 3.3 * 10^24. Above that it
/// rests on the Baillie-PSW test, which no composite number is known to pass.
/// O(digits) products of numbers as long as the norm.
/// Throws InvalidInstance, or OutOfBudget at a limit.
[[nodiscard]] Solution solve(const Instance& number, const Budget& budget = {});

}  // namespace quod::ginkgo
