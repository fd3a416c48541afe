#include <algorithm>
#include <cstddef>

#include "search/block_search/expander.hpp"
#include "search/block_search/layout.hpp"
#include "search/block_search/occupancy.hpp"

namespace quod::block_search {
namespace {

bool is_one_move_apart(Expander& expander, const Key& from, const Key& to) {
  KeyBuffer neighbours;
  expander.expand(from, neighbours);
  for (auto rest = neighbours.words(); !rest.empty(); rest = rest.subspan(to.size())) {
    if (std::ranges::equal(rest.first(to.size()), to)) {
      return true;
    }
  }
  return false;
}

/// A route of fewest steps, which is straight whenever a straight one is open.
std::vector<Direction> route_between(const Layout& layout, const CellOccupancy& occupancy,
                                     PlaceId home, PlaceId target) {
  struct Arrival {
    PlaceId from = -1;
    Direction direction = Direction::up;
  };
  const Kind& kind = layout.kinds[layout.places[home].kind];
  std::vector<Arrival> arrivals(static_cast<std::size_t>(kind.place_count));
  const auto arrival_at = [&](PlaceId place) -> Arrival& {
    return arrivals[place - kind.first_place];
  };
  std::vector<PlaceId> queue{home};
  for (std::size_t done = 0; arrival_at(target).from < 0; ++done) {
    const PlaceId place = queue.at(done);
    for (std::size_t way = 0; way < direction_count; ++way) {
      const PlaceId next = layout.places[place].next[way];
      if (arrival_at(next).from < 0 && occupancy.is_clear(home, place, way)) {
        arrival_at(next) = {place, static_cast<Direction>(way)};
        queue.push_back(next);
      }
    }
  }
  std::vector<Direction> route;
  for (PlaceId place = target; place != home; place = arrival_at(place).from) {
    route.push_back(arrival_at(place).direction);
  }
  std::ranges::reverse(route);
  return route;
}

/// The index of the first of `places` that `others` lacks.
std::size_t first_not_among(const std::vector<PlaceId>& places,
                            const std::vector<PlaceId>& others) {
  const auto found = std::ranges::find_if(
      places, [&](PlaceId place) { return std::ranges::find(others, place) == others.end(); });
  return static_cast<std::size_t>(found - places.begin());
}

}  // namespace

std::vector<Move> moves_along(const Layout& layout, Metric metric, std::span<const Key> path) {
  Expander expander{layout, metric, Symmetry::none};
  CellOccupancy occupancy{layout};
  std::vector<PlaceId> by_piece = layout.start;
  std::vector<Move> moves;
  for (const Key& key : path.subspan(1)) {
    const bool is_direct = is_one_move_apart(expander, layout.pack(by_piece), key);
    const std::vector<PlaceId> after = layout.unpack(is_direct ? key : layout.mirrored(key));
    const std::size_t piece = first_not_among(by_piece, after);
    const PlaceId target = after[first_not_among(after, by_piece)];
    occupancy.set(by_piece);
    moves.push_back({piece, route_between(layout, occupancy, by_piece[piece], target)});
    by_piece[piece] = target;
  }
  return moves;
}

}  // namespace quod::block_search
