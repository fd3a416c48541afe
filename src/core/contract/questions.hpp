// The options with which several problems are asked for something other than one solution.
#pragma once

#include "core/contract/options.hpp"

namespace quod {

inline constexpr OptionSpec count_option{
    .name = "--count",
    .help = "Puzzles: print the number of solutions or positions",
    .excludes = "--unique"};
inline constexpr OptionSpec unique_option{.name = "--unique",
                                          .help = "Puzzles: print none, unique or multiple"};

/// `Question` is a problem's enum of `solve`, `count` and perhaps `unique`.
template <typename Question>
Question question_in(const Options& given) {
  if constexpr (requires { Question::unique; }) {
    if (given.has(unique_option)) {
      return Question::unique;
    }
  }
  return given.has(count_option) ? Question::count : Question::solve;
}

}  // namespace quod
