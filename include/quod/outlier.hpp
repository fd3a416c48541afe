// Find the Outlier: name the one wrong value among those of a polynomial.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "quod/budget.hpp"
#include "quod/verdict.hpp"

namespace quod::outlier {

struct Instance {
  /// The values at 0, 1, ..., d + 2 of a polynomial of degree d, from 1 to 10^6. All but one are
  /// within 10^-6 of the truth. Each is an exact decimal such as "-2.5", "12", ".5" or "1e-05", of
  /// at most 10^5 characters and with an exponent from -9999 to 9999.
  std::vector<std::string> values;
};

/// A polynomial that fits all values but the outlier. The strings are decimal integers, and each
/// coefficient and residual is to be divided by the denominator.
struct Witness {
  std::string denominator;
  /// Of x^0 to x^d.
  std::vector<std::string> coefficients;
  /// Each value less the polynomial's.
  std::vector<std::string> residuals;
};

struct Solution {
  std::size_t index = 0;
  std::optional<Witness> witness{};
};

/// The only index without which the values fit a polynomial of degree at most d. If several fit, it
/// is the one that is off by more than 1 while the others fit without any error.
/// O(d) operations on numbers of O(d + digits) bits. Throws InvalidInstance, also if there is no
/// such index, or OutOfBudget at a limit.
[[nodiscard]] Solution solve(const Instance& samples, const Budget& budget = {});

/// Like solve, and fills in the witness up to degree 100 and 1000 digits, past which it is too
/// long.
[[nodiscard]] Solution solve_with_witness(const Instance& samples, const Budget& budget = {});

/// Proof::complete if the index is the one that solve describes. It needs no witness, but checks
/// one that is given. O(d) operations on big numbers, and O(d^2) for a witness.
[[nodiscard]] Verdict verify(const Instance& samples, const Solution& claim,
                             const Budget& budget = {});

}  // namespace quod::outlier
