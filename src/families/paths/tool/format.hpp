// The text that Zip and Numbrix read, write and judge, and their options.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "core/contract/entry.hpp"
#include "core/contract/questions.hpp"
#include "core/input/scanner.hpp"
#include "families/paths/rules.hpp"

namespace quod::numbered {

/// Reads a valid puzzle, up to the end of the input or a code fence. Strict rules take the same
/// spellings, but no blank line, no blank at a line's end, and no last line without its LF.
Puzzle read_puzzle(Rule rule, Scanner& in);

/// Whether the line looks more like a row, even a mistyped one, than like a heading.
bool may_be_row(std::string_view line);

// Users store these names in certificates.

constexpr std::array<std::string_view, 3> words(Uniqueness /*kind*/) {
  return {"none", "unique", "multiple"};
}

constexpr std::array<std::string_view, 9> words(Obstruction /*kind*/) {
  return {"colours", "end_colours",  "disconnected", "dead_ends", "cut_cell",
          "too_far", "pair_colours", "given_colour", "crossing"};
}

void fields(auto& visit, Witness& witness) {
  visit("kind", witness.kind);
  visit("cells", witness.cells);
}

/// With a header, and the columns aligned.
void write_board(const Board& board, std::string& out);

/// Zip's answer is the path, and that of Numbrix the filled board. This writes every other answer:
/// a count, a word of uniqueness, or -1.
void write_short_answer(const Solution& solution, std::string& out);

/// Passes any solution, and `-1` where the right answer is `-1`. Otherwise names the first fault.
Mismatch judge_answer(const Puzzle& puzzle, Question question, Scanner& output, Scanner& right);

/// What the Format of both problems has. The functions convert an instance to a Puzzle and back.
template <typename Own, Rule rule, Puzzle (*to_puzzle)(const Own&),
          Own (*from_puzzle)(const Puzzle&, Question)>
struct CommonFormat {
  using Instance = Own;

  static constexpr Framing framing{.kind = Framing::Kind::single, .may_be_data = may_be_row};
  static constexpr std::array options{count_option, unique_option};

  static Instance read_with(const Options& given, Scanner& in) {
    return from_puzzle(read_puzzle(rule, in), question_in<Question>(given));
  }
  static void write(const Instance& puzzle, std::string& out) {
    write_board(to_puzzle(puzzle).board, out);
  }
  static Solution blank_solution(const Instance& puzzle) {
    return numbered::blank_solution(puzzle.question);
  }
  static Mismatch judge(const Instance& puzzle, Scanner& output, Scanner& right) {
    return judge_answer(to_puzzle(puzzle), puzzle.question, output, right);
  }
};

}  // namespace quod::numbered
