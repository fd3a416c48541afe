// The equations that the model program gives and the styles that fit them, for the witness, the
// explanation and the picture.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "problems/stylish/styles.hpp"
#include "quod/stylish.hpp"

namespace quod::stylish {

/// A line of the model that rules out some styles.
struct Equation {
  std::size_t line = 0;
  PerBracket open;
  std::int64_t periods = 0;
};

struct Analysis {
  /// At most three.
  std::vector<Equation> equations;
  /// Every style that fits.
  std::vector<Style> styles;
  /// The brackets open before each unindented line.
  std::vector<PerBracket> open;
};

/// The lines from `first` up to `end`.
struct Window {
  std::size_t first = 0;
  std::size_t end = 0;
};

/// For programs that solve accepts.
[[nodiscard]] Analysis analyse(const Instance& programs, const Budget& budget = {});

[[nodiscard]] std::int64_t indentation_under(Style style, PerBracket open);
[[nodiscard]] std::size_t leading_periods(const std::string& line);

/// The first rival that disagrees with the witness's style, or that style if none does.
[[nodiscard]] Style rival_on(const Witness& witness, PerBracket open);

/// "R + 2C", or "0".
[[nodiscard]] std::string formula(PerBracket open);
/// "R + 2C = 7" if that line of the model is one of the equations, and otherwise nothing.
[[nodiscard]] std::string equation_at(const Analysis& analysis, std::size_t line);
/// "(1, 4, 2)".
[[nodiscard]] std::string in_words(Style style);

/// Some lines around the model's first equation, and some around the first undetermined line.
[[nodiscard]] Window model_window(const Instance& programs, const Analysis& analysis);
[[nodiscard]] Window answer_window(const Solution& solution);
/// " (lines 3 to 18 of 90)", or nothing if the window shows all.
[[nodiscard]] std::string extent_in_words(Window window, std::size_t lines);

}  // namespace quod::stylish
