// Fills in the pawns' moves between the king's.
#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "core/solving/limits.hpp"
#include "problems/sliding/rules.hpp"
#include "problems/sliding/search.hpp"
#include "problems/sliding/walks.hpp"
#include "quod/sliding.hpp"

namespace quod::sliding {
namespace {

constexpr Moves most_moves_written = 10'000'000;

class MoveWriter {
 public:
  MoveWriter(const Terrain& terrain, const Position& start, Pacer& pacer)
      : terrain_{&terrain},
        floods_{Flood{terrain, pacer}, Flood{terrain, pacer}},
        king_{terrain.spot_of(start.king)},
        open_{terrain.spot_of(start.open[0]), terrain.spot_of(start.open[1])} {}

  void push(Side toward, std::string& moves) {
    const SpotPair targets = terrain_->along(king_, toward);
    floods_[0].start(king_, std::array{targets[0]});
    floods_[1].start(king_, std::array{targets[1]});
    std::array<std::size_t, 2> aims{0, 1};
    if (distance(open_[0], 1) + distance(open_[1], 0) <
        distance(open_[0], 0) + distance(open_[1], 1)) {
      aims = {1, 0};
    }
    std::size_t walker = 0;
    while (open_[0] != targets[aims[0]] || open_[1] != targets[aims[1]]) {
      if (open_[walker] == targets[aims[walker]]) {
        walker = 1 - walker;
      }
      const Side way = way_nearer(open_[walker], aims[walker]);
      const Spot next = open_[walker] + terrain_->step(way);
      if (next == open_[1 - walker]) {
        // Where the open squares meet they trade targets, which costs nothing.
        std::swap(aims[0], aims[1]);
        walker = 1 - walker;
      } else {
        open_[walker] = next;
        moves += std::string_view{walker == 0 ? "urdl" : "URDL"}[opposite(way)];
      }
    }
    moves += std::string_view{"^>v<"}[toward];
    king_ += terrain_->step(toward);
    for (Spot& spot : open_) {
      spot -= 2 * terrain_->step(toward);
    }
  }

 private:
  Steps distance(Spot spot, std::size_t target) {
    return floods_[target].cover({spot, spot}, std::numeric_limits<Steps>::max()).value();
  }

  Side way_nearer(Spot spot, std::size_t target) {
    const Steps nearer = distance(spot, target) - 1;
    return *std::ranges::find_if(all_sides, [&](Side side) {
      return floods_[target].depth(spot + terrain_->step(side)) == nearer;
    });
  }

  const Terrain* terrain_;
  std::array<Flood, 2> floods_;  // One from each square that the king is to enter.
  Spot king_;
  SpotPair open_;
};

}  // namespace

Solution solve_with_witness(const Instance& puzzle, const Budget& budget) {
  const std::optional<Route> route = shortest_route(puzzle, Detail::pushes, budget);
  if (!route) {
    return {};
  }
  if (route->moves > most_moves_written) {
    return {.length = route->moves};
  }
  constexpr std::uint64_t bytes_per_spot = 18;
  const auto length = static_cast<std::size_t>(route->moves);
  require_memory(budget, (Terrain::spots_for(puzzle.board) * bytes_per_spot) + length);
  Pacer pacer{budget};
  const Terrain terrain{puzzle.board, pacer};
  MoveWriter writer{terrain, require_valid(puzzle), pacer};
  Witness witness;
  witness.moves.reserve(length);
  for (const Side toward : route->pushes) {
    writer.push(toward, witness.moves);
  }
  return {.length = route->moves, .witness = std::move(witness)};
}

}  // namespace quod::sliding
