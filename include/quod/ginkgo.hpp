// Ginkgo Numbers: decide whether a Gaussian integer is prime.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "quod/budget.hpp"
#include "quod/verdict.hpp"

namespace quod::ginkgo {

/// The number real + imaginary * i, which must be neither zero nor a unit.
/// A part is an optional minus sign and 1 to 10^6 decimal digits.
struct Instance {
  std::string real;
  std::string imaginary;
};

/// The bases are those of Miller-Rabin tests on the tested integer: the norm, or on an axis the
/// distance from 0. A number on an axis at a distance that is not 3 modulo 4 needs no member.
struct Witness {
  /// For a composite: two numbers whose product it is.
  std::optional<std::array<Instance, 2>> factors{};
  /// For a composite whose factors were not found.
  std::optional<std::uint32_t> failed_base{};
  /// For a prime: at most 64 bases.
  std::optional<std::vector<std::uint32_t>> passed_bases{};
};

struct Solution {
  bool prime = false;
  std::optional<Witness> witness{};
};

/// "Not prime" is always certain, and so is "prime" for a norm below 3.3 * 10^24. Above that it
/// uses the Baillie-PSW test, which no composite number is known to pass.
/// O(digits) products of numbers as long as the norm.
/// Throws InvalidInstance, or OutOfBudget at a limit.
[[nodiscard]] Solution solve(const Instance& number, const Budget& budget = {});

/// Like solve, and fills in the witness. The search for factors takes a bounded effort.
[[nodiscard]] Solution solve_with_witness(const Instance& number, const Budget& budget = {});

/// Proof::complete, but Proof::probable for a prime whose tested integer passes 3.3 * 10^24.
/// Below that bound it needs no witness.
[[nodiscard]] Verdict verify(const Instance& number, const Solution& claim,
                             const Budget& budget = {});

}  // namespace quod::ginkgo
