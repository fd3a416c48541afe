#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdlib>
#include <span>

#include "core/solving/limits.hpp"
#include "core/text/text.hpp"
#include "search/block_search/block_search.hpp"
#include "search/block_search/lanes_layout.hpp"
#include "search/block_search/lanes_position_set.hpp"

namespace quod::block_search::lanes {
namespace {

struct Visit {
  Position position = 0;
  /// The index of the visit that it was first reached from; unused at depth 0.
  std::uint32_t parent = 0;
  /// The car that moved last, and its offset before that.
  std::uint8_t car = 0;
  std::uint8_t from = 0;
  std::uint16_t depth = 0;
};

/// Breadth-first search from some sources, a few positions at a time.
class LaneSearch {
 public:
  LaneSearch(const LaneLayout& layout, std::span<const Position> sources, const Budget& budget)
      : layout_{&layout}, budget_{&budget}, pacer_{budget} {
    fresh_.reserve(sources.size());
    for (const Position source : sources) {
      fresh_.push_back({.position = source});
    }
    store_new();
  }

  /// In order of depth.
  [[nodiscard]] const std::vector<Visit>& visits() const { return visits_; }
  [[nodiscard]] bool is_exhausted() const { return expanded_ == visits_.size(); }

  /// Visits the neighbours of the next few positions, whose cache misses can then overlap.
  void expand_next() {
    // A larger batch overlaps more misses, but goes further past the goal.
    constexpr std::size_t batch = 24;
    pacer_.tick(batch * layout_->cars.size());
    for (const std::size_t end = std::min(visits_.size(), expanded_ + batch); expanded_ < end;
         ++expanded_) {
      list_neighbours(visits_[expanded_]);
    }
    store_new();
  }

 private:
  /// Cars are tried in order, so a position is first reached by the least of its shortest routes
  /// in dictionary order. Such a route never moves a car twice running, nor an earlier car after
  /// a later one if the two moves could be swapped. So an earlier car is only moved into the
  /// cells that the last move swept, which saves most look-ups.
  void list_neighbours(const Visit here) {
    const std::span<const Car> cars = layout_->cars;
    Bitboard taken = layout_->walls;
    for (std::size_t car = 0; car < cars.size(); ++car) {
      taken.add(cars[car].covers[offset_in(here.position, car)]);
    }
    const Bitboard swept = swept_by(here);
    const std::size_t first_free = here.depth == 0 ? 0 : here.car + 1U;
    // A word gathers the stops of eight cars, so that a stuck car costs no branch.
    for (std::size_t group = 0; group < cars.size(); group += 8) {
      std::uint64_t stops = 0;
      for (std::size_t car = group; car < std::min(group + 8, cars.size()); ++car) {
        const unsigned offset = offset_in(here.position, car);
        const unsigned pruned = car < first_free ? 0xFFU : 0U;
        const unsigned needless = car == here.car ? 0xFFU : cars[car].stops_before(swept, offset);
        stops |= std::uint64_t{cars[car].stops_before(taken, offset) & ~(needless & pruned)}
                 << ((car - group) * lane_length);
      }
      for (; stops != 0; stops &= stops - 1) {
        const auto bit = static_cast<unsigned>(std::countr_zero(stops));
        list_move(here, group + (bit / lane_length), bit % lane_length);
      }
    }
  }

  [[nodiscard]] Bitboard swept_by(const Visit& visit) const {
    const Car& car = layout_->cars[visit.car];
    const unsigned to = offset_in(visit.position, visit.car);
    Bitboard swept;
    for (unsigned offset = std::min<unsigned>(visit.from, to);
         offset <= std::max<unsigned>(visit.from, to); ++offset) {
      swept.add(car.covers[offset]);
    }
    return swept;
  }

  void list_move(const Visit& here, std::size_t car, unsigned to) {
    const unsigned from = offset_in(here.position, car);
    Visit& next = fresh_.emplace_back();
    next.position = here.position ^ (Position{from ^ to} << (bits_per_car * car));
    next.parent = static_cast<std::uint32_t>(expanded_);
    next.car = static_cast<std::uint8_t>(car);
    next.from = static_cast<std::uint8_t>(from);
    next.depth = static_cast<std::uint16_t>(here.depth + 1);
    seen_.prefetch(next.position);
  }

  void store_new() {
    while (2 * (visits_.size() + fresh_.size()) > seen_.slots()) {
      grow();
    }
    for (const Visit& visit : fresh_) {
      if (seen_.insert(visit.position)) {
        visits_.push_back(visit);
      }
    }
    fresh_.clear();
  }

  void grow() {
    const std::uint64_t slots = std::uint64_t{PositionSet::growth} * seen_.slots();
    require_memory(*budget_, (slots * sizeof(Position)) + (slots / 2 * sizeof(Visit)));
    visits_.reserve(slots / 2);
    seen_.renew_larger();
    for (const Visit& visit : visits_) {
      seen_.insert(visit.position);
    }
  }

  const LaneLayout* layout_;
  const Budget* budget_;
  Pacer pacer_;
  PositionSet seen_;
  std::vector<Visit> visits_;
  /// Neighbours that have yet to be looked up.
  std::vector<Visit> fresh_;
  std::size_t expanded_ = 0;
};

std::vector<Move> route_to(std::size_t index, std::span<const Visit> visits,
                           const LaneLayout& layout) {
  std::vector<Move> moves;
  for (Visit visit = visits[index]; visit.depth > 0; visit = visits[visit.parent]) {
    const int distance = static_cast<int>(offset_in(visit.position, visit.car)) - visit.from;
    const bool horizontal = layout.cars[visit.car].horizontal;
    const Direction ahead = horizontal ? Direction::right : Direction::down;
    const Direction behind = horizontal ? Direction::left : Direction::up;
    moves.push_back({.piece = visit.car,
                     .route = std::vector(static_cast<std::size_t>(std::abs(distance)),
                                          distance > 0 ? ahead : behind)});
  }
  std::ranges::reverse(moves);
  return moves;
}

}  // namespace

std::optional<std::vector<Move>> shortest_solution(const Puzzle& puzzle, const Budget& budget) {
  const LaneLayout layout{puzzle};
  LaneSearch search{layout, {&layout.start, 1}, budget};
  const std::vector<Visit>& visits = search.visits();
  std::size_t tested = 0;
  try {
    for (; !search.is_exhausted(); search.expand_next()) {
      for (; tested < visits.size(); ++tested) {
        if (layout.is_solved(visits[tested].position)) {
          return route_to(tested, visits, layout);
        }
      }
    }
  } catch (const OutOfBudget& limit) {
    throw OutOfBudget{concat(limit.what(), "; a solution needs at least ",
                             counted(visits[tested - 1].depth, "move"))};
  }
  return std::nullopt;
}

std::uint64_t count_positions(const Puzzle& puzzle, const Budget& budget) {
  const LaneLayout layout{puzzle};
  LaneSearch search{layout, {&layout.start, 1}, budget};
  while (!search.is_exhausted()) {
    search.expand_next();
  }
  return search.visits().size();
}

std::optional<Farthest> farthest_position(const Puzzle& puzzle, std::uint64_t most_positions) {
  const LaneLayout layout{puzzle};
  const Budget no_limit;
  LaneSearch cluster{layout, {&layout.start, 1}, no_limit};
  while (!cluster.is_exhausted() && cluster.visits().size() <= most_positions) {
    cluster.expand_next();
  }
  std::vector<Position> solved;
  for (const Visit& visit : cluster.visits()) {
    if (layout.is_solved(visit.position)) {
      solved.push_back(visit.position);
    }
  }
  if (solved.empty() || cluster.visits().size() > most_positions) {
    return std::nullopt;
  }
  // Every move can be undone, so the distance from the solved positions is the distance to them.
  LaneSearch back{layout, solved, no_limit};
  while (!back.is_exhausted()) {
    back.expand_next();
  }
  const Visit& last = back.visits().back();
  Farthest farthest{.pieces = puzzle.pieces, .moves = last.depth};
  for (std::size_t car = 0; car < layout.cars.size(); ++car) {
    unsigned offset = offset_in(last.position, car);
    for (Cell& cell : farthest.pieces[car].cells) {
      cell = layout.cars[car].cell_at(offset++);
    }
  }
  return farthest;
}

}  // namespace quod::block_search::lanes
