#include "families/sliding_pieces/plain_search.hpp"
#include "generated/rush_tool.hpp"
#include "puzzles/rush/rules.hpp"

namespace quod::rush {

Solution brute(const Instance& puzzle) {
  const NamedPuzzle named = require_valid(puzzle);
  const bool counts = puzzle.question == Question::count;
  const sliding_pieces::PlainResult result =
      sliding_pieces::search_plainly(named.puzzle, {.stops_when_solved = !counts}, {});
  return counts ? Solution{.positions = result.positions} : solution_of(named, result.solution);
}

}  // namespace quod::rush
