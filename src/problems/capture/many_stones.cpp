#include "problems/capture/many_stones.hpp"

#include <algorithm>
#include <cstddef>
#include <span>
#include <utility>

#include "core/solving/limits.hpp"
#include "problems/capture/census.hpp"
#include "problems/capture/packing.hpp"
#include "problems/capture/tangles.hpp"

namespace quod::capture {
namespace {

Move taking_everything(std::span<const Tangle> tangles) {
  Move move;
  for (const Tangle& tangle : tangles) {
    move.stones.insert(move.stones.end(), tangle.points.begin(), tangle.points.end());
    for (const Target& target : tangle.targets) {
      move.captured += target.stones;
    }
  }
  return move;
}

/// One round of a knapsack. best[j] has at most j stones, and gains at most one of the moves.
void offer(std::span<const Move> moves, std::span<Move> best, Pacer& pacer) {
  for (std::size_t stones = best.size(); stones-- > 0;) {
    for (const Move& move : moves) {
      if (move.stones.size() > stones) {
        break;
      }
      const Move& rest = best[stones - move.stones.size()];
      if (Move& whole = best[stones]; rest.captured + move.captured > whole.captured) {
        whole.captured = rest.captured + move.captured;
        whole.stones = rest.stones;
        whole.stones.insert(whole.stones.end(), move.stones.begin(), move.stones.end());
        pacer.tick(stones);
      }
    }
    pacer.tick(moves.size());
  }
}

Move best_across(std::span<const Tangle> tangles, std::size_t stones, Budget budget) {
  std::size_t points = 0;
  std::uint64_t bytes = 0;
  for (const Tangle& tangle : tangles) {
    points += tangle.points.size();
    bytes += tangle.bytes();
  }
  if (points <= stones) {
    return taking_everything(tangles);
  }
  bytes += (stones + 1) * (sizeof(Move) + (std::uint64_t{stones} * sizeof(Cell)));
  require_memory(budget, bytes);
  if (budget.memory_bytes) {
    *budget.memory_bytes -= static_cast<std::size_t>(bytes);
  }
  Pacer pacer{budget};
  std::vector<Move> best(stones + 1);
  for (const Tangle& tangle : tangles) {
    offer(best_moves_in(tangle, stones, budget), best, pacer);
  }
  return std::move(*std::ranges::max_element(best, {}, &Move::captured));
}

}  // namespace

Move best_move(const Grid<Point>& board, int stones, const Budget& budget) {
  require_liberties(take_census(board, budget));
  const auto most = static_cast<std::size_t>(stones);
  Move move = best_across(tangles_of(board, most, budget), most, budget);
  std::ranges::sort(move.stones);
  return move;
}

}  // namespace quod::capture
