// The text that Zip, Numbrix and Hidato read, write and judge, and their options.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "core/contract/entry.hpp"
#include "core/contract/questions.hpp"
#include "core/input/scanner.hpp"
#include "families/paths/tool/reader.hpp"

namespace quod::numbered {

// Users store these names in certificates.

constexpr std::array<std::string_view, 3> words(Uniqueness /*kind*/) {
  return paths::uniqueness_words;
}

constexpr std::array<std::string_view, 9> words(Obstruction /*kind*/) {
  return {"colours", "end_colours",  "disconnected", "dead_ends", "cut_cell",
          "too_far", "pair_colours", "given_colour", "crossing"};
}

constexpr std::array<std::string_view, 5> words(Hint::Kind /*kind*/) {
  return {"forced", "choice", "mistake", "solved", "impossible"};
}

void fields(auto& visit, Witness& witness) {
  visit("kind", witness.kind);
  visit("cells", witness.cells);
}

/// With a header, and the columns aligned.
void write_board(const Board& board, std::string& out);

/// Passes any solution, and `-1` where the right answer is `-1`. Otherwise names the first fault.
Mismatch judge_answer(const Puzzle& puzzle, Question question, Scanner& output, Scanner& right);

Advice advice_for(const Progress& progress, const Budget& budget);

inline constexpr std::string_view grids_read =
    "a grid of numbers, with `.`, `0` or `_` for an empty cell, as rows or as a nested list";

/// What the Format of all three has. `Own` converts an instance to a Puzzle and back.
template <typename Own>
struct CommonFormat {
  using Conversions = Own;
  using Instance = Own::Instance;

  static constexpr Variant variant{.rule = Own::rule, .has_diagonals = Own::has_diagonals};
  static constexpr Framing framing{.kind = Framing::Kind::single, .may_be_data = may_be_row};
  static constexpr std::array options{count_option, unique_option, width_option,
                                      empty_option, hole_option,   guess_option};

  static Instance read_with(const Options& given, Scanner& in) {
    return Own::from_puzzle(read_puzzle(variant, in, given), question_in<Question>(given));
  }
  static Advice advise(const Options& given, Scanner& in, const Budget& budget) {
    return advice_for(read_progress(variant, in, given), budget);
  }
  static void write(const Instance& puzzle, std::string& out) {
    write_board(Own::to_puzzle(puzzle).board, out);
  }
  static Solution blank_solution(const Instance& puzzle) {
    return paths::blank_solution<Solution>(puzzle.question);
  }
  static void write_answer(const Solution& solution, std::string& out) {
    paths::write_answer(solution, out);
  }
  static Mismatch judge(const Instance& puzzle, Scanner& output, Scanner& right) {
    return judge_answer(Own::to_puzzle(puzzle), puzzle.question, output, right);
  }
};

}  // namespace quod::numbered
