#include "puzzles/rush/rules.hpp"
#include "search/block_search/block_search.hpp"

namespace quod::rush {

Solution solve(const Instance& puzzle, const Budget& budget) {
  namespace lanes = block_search::lanes;
  const NamedPuzzle named = require_valid(puzzle);
  const bool fits = lanes::fits(named.puzzle);
  if (puzzle.question == Question::count) {
    return {.positions = fits ? lanes::count_positions(named.puzzle, budget)
                              : block_search::count_positions(named.puzzle, budget)};
  }
  return solution_of(named, fits ? lanes::shortest_solution(named.puzzle, budget)
                                 : block_search::shortest_solution(named.puzzle, budget));
}

Solution solve_with_witness(const Instance& puzzle, const Budget& budget) {
  return solve(puzzle, budget);
}

}  // namespace quod::rush
