// Checks a claim about Rush Hour or sliding blocks. It shares no code with the search.
#pragma once

#include <iterator>
#include <optional>
#include <string>

#include "core/solving/checking.hpp"

namespace quod::sliding_pieces {

/// `fault_in(moves)` is empty if the moves are legal and solve the puzzle.
Verdict check_claim(bool asks_for_count, const auto& claim, const auto& fault_in) {
  using Moves = decltype(claim.witness->moves);
  return verdict_of([&] {
    demand(claim.positions.has_value() == asks_for_count, "the claim answers another question");
    if (claim.positions) {
      demand(!claim.length && !claim.witness, "a count comes with no moves");
      demand(*claim.positions > 0, "the count must include the start");
      return Proof::none;
    }
    if (!claim.length) {
      demand(!claim.witness, "the answer is -1, but moves are given");
      demand(fault_in(Moves{}).has_value(), "the answer is -1, but the start is solved");
      return Proof::none;
    }
    demand(*claim.length >= 0, "the number of moves is negative");
    if (!claim.witness) {
      return Proof::none;
    }
    const Moves& moves = claim.witness->moves;
    demand(std::ssize(moves) == *claim.length, "the answer is ", *claim.length,
           ", but the witness has ", counted(moves.size(), "move"));
    const std::optional<std::string> fault = fault_in(moves);
    demand(!fault, fault.value_or(""));
    return Proof::feasible;
  });
}

}  // namespace quod::sliding_pieces
