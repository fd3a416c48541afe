#include <span>

#include "core/solving/limits.hpp"
#include "families/sliding_pieces/checker.hpp"
#include "puzzles/blocks/rules.hpp"

namespace quod::blocks {

Verdict verify(const Instance& puzzle, const Solution& claim, const Budget& budget) {
  const NamedPuzzle named = require_valid(puzzle);
  checkpoint(budget);
  return sliding_pieces::check_claim(
      named.puzzle, puzzle.question == Question::count, claim,
      [&](std::span<const Move> moves) { return fault_in_moves(named, moves); }, budget);
}

}  // namespace quod::blocks
