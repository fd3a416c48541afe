// The text that Zip and Numbrix write and judge, and their options.
#pragma once

#include <array>
#include <string>

#include "core/entry.hpp"
#include "engines/numbered/reader.hpp"
#include "engines/numbered/rules.hpp"

namespace quod::numbered {

inline constexpr OptionSpec count_option{
    .name = "--count",
    .help = "Puzzles: print the number of solutions or positions",
    .excludes = "--unique"};
inline constexpr OptionSpec unique_option{.name = "--unique",
                                          .help = "Puzzles: print none, unique or multiple"};

/// The members that both problems' Format has.
struct CommonFormat {
  static constexpr Framing framing{.kind = Framing::Kind::single, .may_be_data = may_be_row};
  static constexpr std::array options{count_option, unique_option};
};

Question question_in(const Options& options);

/// With a header, and the columns aligned.
void write_board(const Board& board, std::string& out);

/// Zip's answer is the path, and that of Numbrix the filled board. This writes every other answer:
/// a count, a word of uniqueness, or -1.
void write_short_answer(const Solution& solution, std::string& out);

/// Passes any solution, and `-1` where the right answer is `-1`. Otherwise names the first fault.
Mismatch judge_answer(const Puzzle& puzzle, Question question, Scanner& output, Scanner& right);

}  // namespace quod::numbered
