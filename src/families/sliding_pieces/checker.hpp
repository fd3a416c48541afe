// Checks a claim about Rush Hour or sliding blocks. It shares no code with the search.
#pragma once

#include <cstdint>
#include <iterator>
#include <optional>
#include <string>

#include "core/solving/checking.hpp"
#include "families/sliding_pieces/named_puzzle.hpp"

namespace quod::sliding_pieces {

/// Whether the puzzle is tiles with one gap, in an order that no moves can give.
[[nodiscard]] bool has_wrong_parity(const Puzzle& puzzle);

/// Raises the level if no solution is shorter, or none exists where `length` is empty. Throws a
/// Refutation if one is found.
[[nodiscard]] Proof with_none_shorter(Proof level, const Puzzle& puzzle,
                                      std::optional<std::int64_t> length, const Budget& budget);

/// `fault_in(moves)` is empty if the moves are legal and solve the puzzle.
Verdict check_claim(const Puzzle& puzzle, bool asks_for_count, const auto& claim,
                    const auto& fault_in, const Budget& budget) {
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
      return with_none_shorter(Proof::none, puzzle, std::nullopt, budget);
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
    return with_none_shorter(Proof::feasible, puzzle, claim.length, budget);
  });
}

}  // namespace quod::sliding_pieces
