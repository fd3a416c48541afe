// Stylish: learn an indentation style from one program and apply it to another.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "quod/budget.hpp"

namespace quod::stylish {

/// One or more lines, none empty, of Latin letters, periods and properly nested brackets.
using Program = std::vector<std::string>;

struct Instance {
  /// Indented with periods, in some style whose three widths are from 1 to 20.
  Program model;
  /// No line starts with a period.
  Program unindented;
};

struct Solution {
  /// One for each unindented line; empty where the styles that fit the model disagree.
  std::vector<std::optional<std::int64_t>> indentations;
};

/// O(characters) time. Throws InvalidInstance, or OutOfBudget at a limit.
[[nodiscard]] Solution solve(const Instance& programs, const Budget& budget = {});

}  // namespace quod::stylish
