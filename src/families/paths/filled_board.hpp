// Converts between this folder's types and the public ones of Numbrix and Hidato, which are alike.
#pragma once

#include <utility>

#include "core/solving/cells.hpp"
#include "families/paths/rules.hpp"
#include "quod/verdict.hpp"

namespace quod::numbered {

template <typename OwnInstance, typename OwnSolution, bool HasDiagonals>
struct FilledBoard {
  using Instance = OwnInstance;
  using Solution = OwnSolution;

  static constexpr Rule rule = Rule::by_step;
  static constexpr bool has_diagonals = HasDiagonals;

  static Puzzle to_puzzle(const Instance& puzzle) {
    Puzzle converted{.rule = rule, .board = {puzzle.board.rows(), puzzle.board.columns()}};
    converted.board.has_diagonals = has_diagonals;
    for_each_cell(puzzle.board, [&](Cell cell) {
      converted.board[cell] = {.missing = puzzle.board[cell].missing,
                               .clue = puzzle.board[cell].number};
    });
    return converted;
  }

  static Instance from_puzzle(const Puzzle& puzzle, Question question = Question::solve) {
    Instance converted{.board = {puzzle.board.rows(), puzzle.board.columns()},
                       .question = question};
    for_each_cell(puzzle.board, [&](Cell cell) {
      converted.board[cell] = {.number = puzzle.board[cell].clue,
                               .missing = puzzle.board[cell].missing};
    });
    return converted;
  }

  /// Adds the filled board, if the answer is one.
  static Solution filled(const Instance& puzzle, numbered::Solution answer) {
    Solution solution{std::move(answer)};
    if (question_of(solution) == Question::solve && !solution.path.empty()) {
      solution.filled = steps_of(to_puzzle(puzzle).board, solution.path);
    }
    return solution;
  }

  /// Takes the verdict on the claim's path, and checks its filled board.
  static Verdict with_board_checked(Verdict verdict, const Instance& puzzle,
                                    const Solution& claim) {
    if (verdict.accepted && !claim.path.empty() && claim.filled != filled(puzzle, claim).filled) {
      return {.reason = "the filled board does not number the cells as the path does"};
    }
    return verdict;
  }
};

}  // namespace quod::numbered
