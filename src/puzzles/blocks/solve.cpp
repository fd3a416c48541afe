#include "core/solving/limits.hpp"
#include "puzzles/blocks/rules.hpp"

namespace quod::blocks {

Solution solve(const Instance& puzzle, const Budget& budget) {
  const NamedPuzzle named = require_valid(puzzle);
  checkpoint(budget);
  if (puzzle.question == Question::count) {
    return {.positions = block_search::count_positions(named.puzzle, budget)};
  }
  return solution_of(named, block_search::shortest_solution(named.puzzle, budget));
}

Solution solve_with_witness(const Instance& puzzle, const Budget& budget) {
  return solve(puzzle, budget);
}

}  // namespace quod::blocks
