#include <utility>

#include "problems/rush/rules.hpp"
#include "search/block_search/block_search.hpp"

namespace quod::rush {
namespace {

int signed_distance(const block_search::Move& move) {
  const block_search::Direction direction = move.route.front();
  const auto cells = static_cast<int>(move.route.size());
  const bool ahead =
      direction == block_search::Direction::right || direction == block_search::Direction::down;
  return ahead ? cells : -cells;
}

}  // namespace

Solution solve(const Instance& puzzle, const Budget& budget) {
  require_valid(puzzle);
  const Layout layout = layout_of(puzzle.board);
  if (puzzle.question == Question::count) {
    return {.positions = block_search::lanes::count_positions(layout.puzzle, budget)};
  }
  const auto routes = block_search::lanes::shortest_solution(layout.puzzle, budget);
  if (!routes) {
    return {};
  }
  Witness witness;
  witness.moves.reserve(routes->size());
  for (const block_search::Move& move : *routes) {
    witness.moves.push_back({.car = layout.letters[move.piece], .distance = signed_distance(move)});
  }
  return {.length = std::ssize(*routes), .witness = std::move(witness)};
}

Solution solve_with_witness(const Instance& puzzle, const Budget& budget) {
  return solve(puzzle, budget);
}

}  // namespace quod::rush
