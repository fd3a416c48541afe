// The text that Zip and Numbrix write and judge, and their options.
#pragma once

#include <array>
#include <string>

#include "core/contract/entry.hpp"
#include "core/contract/questions.hpp"
#include "families/paths/rules.hpp"
#include "families/paths/tool/reader.hpp"

namespace quod::numbered {

/// With a header, and the columns aligned.
void write_board(const Board& board, std::string& out);

/// Zip's answer is the path, and that of Numbrix the filled board. This writes every other answer:
/// a count, a word of uniqueness, or -1.
void write_short_answer(const Solution& solution, std::string& out);

/// Passes any solution, and `-1` where the right answer is `-1`. Otherwise names the first fault.
Mismatch judge_answer(const Puzzle& puzzle, Question question, Scanner& output, Scanner& right);

/// What the Format of both problems has. The functions convert an instance for the engine and back.
template <typename Own, Rule rule, Puzzle (*to_engine)(const Own&),
          Own (*from_engine)(const Puzzle&, Question)>
struct CommonFormat {
  using Instance = Own;

  static constexpr Framing framing{.kind = Framing::Kind::single, .may_be_data = may_be_row};
  static constexpr std::array options{count_option, unique_option};

  static Instance read_with(const Options& given, Scanner& in) {
    return from_engine(read_puzzle(rule, in), question_in<Question>(given));
  }
  static void write(const Instance& puzzle, std::string& out) {
    write_board(to_engine(puzzle).board, out);
  }
  static Solution blank_solution(const Instance& puzzle) {
    return numbered::blank_solution(puzzle.question);
  }
  static Mismatch judge(const Instance& puzzle, Scanner& output, Scanner& right) {
    return judge_answer(to_engine(puzzle), puzzle.question, output, right);
  }
};

}  // namespace quod::numbered
