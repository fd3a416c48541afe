// The problem's limits, and the preconditions that follow from them.
#pragma once

#include <cstddef>
#include <string_view>

#include "core/input/input_field.hpp"
#include "core/text/byte_marks.hpp"
#include "core/text/text.hpp"
#include "quod/stylish.hpp"

namespace quod::stylish {

inline constexpr Field model_lines_field{
    "p", "the number of indented lines", {1, 10}, {1, 1'000'000'000}};
inline constexpr Field unindented_lines_field{
    "q", "the number of unindented lines", {1, 10}, {1, 1'000'000'000}};

inline constexpr std::size_t longest_contest_line = 80;
inline constexpr int widest_step = 20;

/// Round, curly and square, in the order of a style's widths.
inline constexpr std::string_view opening_brackets = "({[";
inline constexpr std::string_view closing_brackets = ")}]";

inline constexpr std::string_view alphabet_in_words = "a Latin letter, a period or a bracket";

/// The index of the first character that no program may hold; the size if there is none.
std::size_t first_foreign_character(std::string_view line);

/// Throws InvalidInstance. Bad nesting, and a model that no style fits, are found by the solver.
void require_valid(const Instance& programs, const Budget& budget);

/// Round brackets differ in their lowest bit, and curly ones from square ones as letters do in
/// case.
inline constexpr auto brackets_among = [](Bytes bytes) {
  const Bytes small = bytes | ('a' - 'A');
  return ((bytes | 1) == ')') | (small == '{') | (small == '}');
};

}  // namespace quod::stylish
