// Converts between this folder's types and the public ones of Zip, Numbrix and Hidato.
#pragma once

#include <utility>

#include "core/solving/cells.hpp"
#include "families/paths/rules.hpp"
#include "quod/verdict.hpp"

namespace quod::numbered {

template <typename OwnInstance, typename OwnSolution, Rule OwnRule, bool HasDiagonals>
struct Conversions {
  using Instance = OwnInstance;
  using Solution = OwnSolution;

  static constexpr Rule rule = OwnRule;
  static constexpr bool has_diagonals = HasDiagonals;

  static Puzzle to_puzzle(const Instance& puzzle) {
    Puzzle converted{.rule = rule, .board = {puzzle.board.rows(), puzzle.board.columns()}};
    converted.board.has_diagonals = has_diagonals;
    for_each_cell(puzzle.board, [&](Cell cell) {
      converted.board[cell].clue = puzzle.board[cell].number;
      copy_shape(puzzle.board[cell], converted.board[cell]);
    });
    return converted;
  }

  static Instance from_puzzle(const Puzzle& puzzle, Question question = Question::solve) {
    Instance converted{.board = {puzzle.board.rows(), puzzle.board.columns()},
                       .question = question};
    for_each_cell(puzzle.board, [&](Cell cell) {
      converted.board[cell].number = puzzle.board[cell].clue;
      copy_shape(puzzle.board[cell], converted.board[cell]);
    });
    return converted;
  }

  /// Adds the filled board, if the answer is one.
  static Solution solution_from(const Instance& puzzle, numbered::Solution answer) {
    Solution solution{std::move(answer)};
    if constexpr (rule == Rule::by_step) {
      if (question_of(solution) == Question::solve && !solution.path.empty()) {
        solution.filled = steps_of(to_puzzle(puzzle).board, solution.path);
      }
    }
    return solution;
  }

  /// Takes the verdict on the claim's path, and checks its filled board.
  static Verdict with_board_checked(Verdict verdict, const Instance& puzzle,
                                    const Solution& claim) {
    if (verdict.accepted && !claim.path.empty() &&
        claim.filled != solution_from(puzzle, claim).filled) {
      return {.reason = "the filled board does not number the cells as the path does"};
    }
    return verdict;
  }

 private:
  /// Only Zip has walls.
  static void copy_shape(const auto& from, auto& to) {
    to.missing = from.missing;
    if constexpr (rule == Rule::in_order) {
      to.wall_right = from.wall_right;
      to.wall_below = from.wall_below;
    }
  }
};

}  // namespace quod::numbered
