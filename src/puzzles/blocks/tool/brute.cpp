#include "families/sliding_pieces/plain_search.hpp"
#include "generated/blocks_tool.hpp"
#include "puzzles/blocks/rules.hpp"

namespace quod::blocks {

Solution brute(const Instance& puzzle) {
  const NamedPuzzle named = require_valid(puzzle);
  const bool counts = puzzle.question == Question::count;
  const sliding_pieces::PlainResult result =
      sliding_pieces::search_plainly(named.puzzle, {.stops_when_solved = !counts}, {});
  return counts ? Solution{.positions = result.positions} : solution_of(named, result.solution);
}

}  // namespace quod::blocks
