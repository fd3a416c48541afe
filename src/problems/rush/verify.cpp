#include <optional>
#include <string>

#include "core/checking.hpp"
#include "core/limits.hpp"
#include "problems/rush/rules.hpp"

namespace quod::rush {

Verdict verify(const Instance& puzzle, const Solution& claim, const Budget& budget) {
  require_valid(puzzle);
  checkpoint(budget);
  return verdict_of([&] {
    demand(claim.positions.has_value() == puzzle.count, "the claim answers another question");
    if (puzzle.count) {
      demand(!claim.length && claim.moves.empty(), "a count comes with no moves");
      demand(claim.positions != 0U, "the start itself is a position");
      return Proof::none;
    }
    if (!claim.length) {
      demand(claim.moves.empty(), "the answer is -1, but there are moves");
      return Proof::none;
    }
    demand(*claim.length == std::ssize(claim.moves), "the answer is ", *claim.length,
           ", but the witness has ", counted(claim.moves.size(), "move"));
    const std::optional<std::string> fault = fault_in_moves(puzzle.board, claim.moves);
    demand(!fault, fault.value_or(""));
    return Proof::feasible;
  });
}

}  // namespace quod::rush
