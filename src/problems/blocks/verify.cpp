#include "core/solving/checking.hpp"
#include "core/solving/limits.hpp"
#include "problems/blocks/rules.hpp"

namespace quod::blocks {

Verdict verify(const Instance& puzzle, const Solution& claim, const Budget& budget) {
  const NamedPuzzle named = require_valid(puzzle);
  checkpoint(budget);
  return verdict_of([&] {
    demand(claim.positions.has_value() == (puzzle.question == Question::count),
           "the claim answers another question");
    if (claim.positions) {
      demand(!claim.length && !claim.witness, "a count comes with no moves");
      demand(*claim.positions > 0, "the count must include the start");
      return Proof::none;
    }
    if (!claim.length) {
      demand(!claim.witness, "the answer is -1, but moves are given");
      demand(fault_in_moves(named, {}).has_value(), "the answer is -1, but the start is solved");
      return Proof::none;
    }
    demand(*claim.length >= 0, "the number of moves is negative");
    if (!claim.witness) {
      return Proof::none;
    }
    const std::vector<Move>& moves = claim.witness->moves;
    demand(std::ssize(moves) == *claim.length, "the answer is ", *claim.length,
           ", but the witness has ", counted(moves.size(), "move"));
    const std::optional<std::string> fault = fault_in_moves(named, moves);
    demand(!fault, fault.value_or(""));
    return Proof::feasible;
  });
}

}  // namespace quod::blocks
