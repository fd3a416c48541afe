// Breadth-first search with nothing clever in it. It shares only the types with the solvers.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "core/solving/optimality.hpp"
#include "families/sliding_pieces/named_puzzle.hpp"

namespace quod::sliding_pieces {

struct PlainLimits {
  bool stops_when_solved = true;
  std::uint64_t moves = std::numeric_limits<std::uint64_t>::max();
  std::uint64_t positions = std::numeric_limits<std::uint64_t>::max();
};

struct PlainResult {
  /// A shortest one, if the search stopped there.
  std::optional<std::vector<Move>> solution{};
  /// Those within the limit of moves; one more than their own limit if they are too many. Pieces of
  /// one shape that have no goal are not told apart.
  std::uint64_t positions = 0;
};

/// Throws OutOfBudget.
[[nodiscard]] PlainResult search_plainly(const Puzzle& puzzle, PlainLimits limits,
                                         const Budget& budget, ProofEffort* effort = nullptr);

}  // namespace quod::sliding_pieces
