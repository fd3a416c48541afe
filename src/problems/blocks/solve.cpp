#include <utility>

#include "core/solving/limits.hpp"
#include "problems/blocks/rules.hpp"

namespace quod::blocks {

Solution solve(const Instance& puzzle, const Budget& budget) {
  const NamedPuzzle named = require_valid(puzzle);
  checkpoint(budget);
  if (puzzle.question == Question::count) {
    return {.positions = block_search::count_positions(named.puzzle, budget)};
  }
  const auto moves = block_search::shortest_solution(named.puzzle, budget);
  if (!moves) {
    return {};
  }
  Witness witness;
  witness.moves.reserve(moves->size());
  for (const block_search::Move& move : *moves) {
    std::string route;
    for (const block_search::Direction direction : move.route) {
      route += route_letters[static_cast<std::size_t>(direction)];
    }
    witness.moves.push_back({.piece = named.names[move.piece], .route = std::move(route)});
  }
  return {.length = std::ssize(*moves), .witness = std::move(witness)};
}

Solution solve_with_witness(const Instance& puzzle, const Budget& budget) {
  return solve(puzzle, budget);
}

}  // namespace quod::blocks
