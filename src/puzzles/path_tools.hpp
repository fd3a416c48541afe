// Connects Zip, Numbrix and Hidato to the tools in families/paths, which do the work.
#pragma once

#include "families/paths/tool/brute.hpp"
#include "families/paths/tool/format.hpp"
#include "families/paths/tool/generate.hpp"
#include "families/paths/tool/pictures.hpp"
#include "problems/entry_for.hpp"

namespace quod {

template <typename Format>
  requires requires { typename Format::Conversions; }
struct ToolsOf<Format> {
  using Own = Format::Conversions;
  using Instance = Format::Instance;

  static auto brute_solution(const Instance& puzzle) {
    return Own::solution_from(
        puzzle, numbered::answer_by_brute_force(Own::to_puzzle(puzzle), puzzle.question));
  }
  static Explanation explanation(const Instance& puzzle, const numbered::Solution& solution) {
    return numbered::explain_answer(Own::to_puzzle(puzzle), solution);
  }
  static Scene scene(const Instance& puzzle, const numbered::Solution& solution) {
    return numbered::draw_answer(Own::to_puzzle(puzzle), solution);
  }
  static Scene sheet(const Instance& puzzle) {
    return numbered::draw_sheet(Own::to_puzzle(puzzle));
  }
  static void shrinking_pass(Reducer<Instance>& reducer) {
    numbered::shrink_puzzle(Own::to_puzzle(reducer.best()), [&](const numbered::Puzzle& simpler) {
      return reducer.attempt(
          [&](Instance& puzzle) { puzzle = Own::from_puzzle(simpler, puzzle.question); });
    });
  }
};

}  // namespace quod
