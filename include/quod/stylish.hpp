// Stylish: learn an indentation style from one program and apply it to another.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "quod/budget.hpp"
#include "quod/verdict.hpp"

namespace quod::stylish {

/// One or more lines, none empty, of Latin letters, periods and properly nested brackets.
using Program = std::vector<std::string>;

struct Instance {
  /// Indented with periods, in some style whose three widths are from 1 to 20.
  Program model;
  /// No line starts with a period.
  Program unindented;
};

/// How much each open bracket indents a line, from 1 to 20.
struct Style {
  std::int32_t round = 1;
  std::int32_t curly = 1;
  std::int32_t square = 1;

  friend constexpr bool operator==(const Style&, const Style&) = default;
};

struct Witness {
  /// One that fits the model.
  Style style;
  /// At most three more that fit. On each undetermined line, one of them disagrees with `style`.
  std::vector<Style> rivals;
};

struct Solution {
  /// One for each unindented line; empty where the styles that fit the model disagree.
  std::vector<std::optional<std::int64_t>> indentations;
  std::optional<Witness> witness{};
};

/// O(characters) time. Throws InvalidInstance, or OutOfBudget at a limit.
[[nodiscard]] Solution solve(const Instance& programs, const Budget& budget = {});

/// Like solve, and fills in the witness.
[[nodiscard]] Solution solve_with_witness(const Instance& programs, const Budget& budget = {});

/// Tries all 8000 styles, so a right answer gets Proof::complete with or without a witness.
[[nodiscard]] Verdict verify(const Instance& programs, const Solution& claim,
                             const Budget& budget = {});

}  // namespace quod::stylish
