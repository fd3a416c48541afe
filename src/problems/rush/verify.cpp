#include <optional>
#include <string>
#include <vector>

#include "core/solving/checking.hpp"
#include "core/solving/limits.hpp"
#include "problems/rush/rules.hpp"

namespace quod::rush {

Verdict verify(const Instance& puzzle, const Solution& claim, const Budget& budget) {
  require_valid(puzzle);
  checkpoint(budget);
  return verdict_of([&] {
    demand(claim.positions.has_value() == (puzzle.question == Question::count),
           "the claim answers another question");
    if (claim.positions) {
      demand(!claim.length && !claim.witness, "a count comes with no moves");
      demand(claim.positions != 0U, "the start itself is a position");
      return Proof::none;
    }
    if (!claim.length) {
      demand(!claim.witness, "the answer is -1, but there are moves");
      return Proof::none;
    }
    demand(*claim.length >= 0, "the number of moves is negative");
    if (!claim.witness) {
      return Proof::none;
    }
    const std::vector<Move>& moves = claim.witness->moves;
    demand(*claim.length == std::ssize(moves), "the answer is ", *claim.length,
           ", but the witness has ", counted(moves.size(), "move"));
    const std::optional<std::string> fault = fault_in_moves(puzzle.board, moves);
    demand(!fault, fault.value_or(""));
    return Proof::feasible;
  });
}

}  // namespace quod::rush
