#include "engines/blocks/lanes.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdlib>
#include <span>
#include <utility>

#include "core/limits.hpp"
#include "core/text.hpp"

namespace quod::block_search::lanes {
namespace {

/// Three bits a car: its offset from the start of its lane. The top bit is set, so none is zero.
using Position = std::uint64_t;
constexpr unsigned bits_per_car = 3;
constexpr Position top_bit = Position{1} << 63U;
constexpr unsigned lane_length = 8;

unsigned offset_in(Position position, std::size_t car) {
  return static_cast<unsigned>(position >> (bits_per_car * car)) & (lane_length - 1);
}

/// A set of cells, held twice so that every row and every column is one byte.
struct Bitboard {
  std::uint64_t by_rows = 0;
  std::uint64_t by_columns = 0;

  static Bitboard of(Cell cell) {
    return {.by_rows = std::uint64_t{1} << ((cell.row * lane_length) + cell.column),
            .by_columns = std::uint64_t{1} << ((cell.column * lane_length) + cell.row)};
  }

  void add(const Bitboard& other) {
    by_rows |= other.by_rows;
    by_columns |= other.by_columns;
  }
};

struct Car {
  bool horizontal = true;
  unsigned lane = 0;
  unsigned length = 0;
  /// The cells that it covers at each offset.
  std::array<Bitboard, lane_length> covers{};

  [[nodiscard]] unsigned lane_of(const Bitboard& cells) const {
    const std::uint64_t lanes = horizontal ? cells.by_rows : cells.by_columns;
    return static_cast<unsigned>(lanes >> (lane * lane_length)) & 0xFFU;
  }

  [[nodiscard]] Cell cell_at(unsigned offset) const {
    const Cell along_row{static_cast<int>(lane), static_cast<int>(offset)};
    return horizontal ? along_row : Cell{along_row.column, along_row.row};
  }

  [[nodiscard]] unsigned offset_of(Cell cell) const {
    return static_cast<unsigned>(horizontal ? cell.column : cell.row);
  }

  /// The clear cells of its lane between the car and the first of `marks` on either side.
  [[nodiscard]] static unsigned gap_behind(unsigned marks, unsigned offset) {
    return offset - static_cast<unsigned>(std::bit_width(marks & ((1U << offset) - 1)));
  }
  [[nodiscard]] unsigned gap_ahead(unsigned marks, unsigned offset) const {
    return static_cast<unsigned>(
        std::countr_zero((marks | (1U << lane_length)) >> (offset + length)));
  }
};

Car car_for(const Piece& piece) {
  const bool horizontal = piece.freedom == Freedom::horizontal;
  const Cell first = piece.cells.front();
  Car car{.horizontal = horizontal,
          .lane = static_cast<unsigned>(horizontal ? first.row : first.column),
          .length = static_cast<unsigned>(piece.cells.size())};
  for (unsigned offset = 0; offset + car.length <= lane_length; ++offset) {
    for (unsigned part = 0; part < car.length; ++part) {
      car.covers[offset].add(Bitboard::of(car.cell_at(offset + part)));
    }
  }
  return car;
}

/// A puzzle in the search's terms. What lies beyond the board is wall.
struct Traffic {
  explicit Traffic(const Puzzle& puzzle) {
    for (int row = 0; std::cmp_less(row, lane_length); ++row) {
      for (int column = 0; std::cmp_less(column, lane_length); ++column) {
        if (const Cell cell{row, column}; !puzzle.walls.contains(cell) || puzzle.walls[cell] != 0) {
          walls.add(Bitboard::of(cell));
        }
      }
    }
    cars.reserve(puzzle.pieces.size());
    for (const Piece& piece : puzzle.pieces) {
      const std::size_t shift = bits_per_car * cars.size();
      const Car& car = cars.emplace_back(car_for(piece));
      start |= Position{car.offset_of(piece.cells.front())} << shift;
      if (piece.goal) {
        goal_mask = Position{lane_length - 1} << shift;
        goal = Position{car.offset_of(*piece.goal)} << shift;
      }
    }
  }

  [[nodiscard]] bool is_solved(Position position) const { return (position & goal_mask) == goal; }

  Bitboard walls;
  std::vector<Car> cars;
  Position start = top_bit;
  Position goal_mask = 0;
  Position goal = 0;
};

/// Open addressing. Most clusters are tiny, so it starts at a few kilobytes.
class PositionSet {
 public:
  /// Whether the position is new. The caller keeps the set from filling up.
  bool insert(Position position) {
    std::size_t slot = (position * 0x9E3779B97F4A7C15U) >> (64U - bits_);
    for (; slots_[slot] != 0; slot = (slot + 1) & (slots_.size() - 1)) {
      if (slots_[slot] == position) {
        return false;
      }
    }
    slots_[slot] = position;
    return true;
  }

  [[nodiscard]] std::size_t slots() const { return slots_.size(); }

  /// Empties the set, and multiplies its slots by `growth`.
  void renew_larger() {
    bits_ += static_cast<unsigned>(std::countr_zero(growth));
    slots_ = std::vector<Position>{};
    slots_.resize(std::size_t{1} << bits_);
  }

  static constexpr std::size_t growth = 4;

 private:
  unsigned bits_ = 10;
  std::vector<Position> slots_ = std::vector<Position>(std::size_t{1} << bits_);
};

struct Visit {
  Position position = 0;
  /// The index of the visit that it was first reached from; a source has its own.
  std::uint32_t parent = 0;
  /// The car that moved last, and its offset before that.
  std::uint8_t car = 0;
  std::uint8_t from = 0;
  std::uint16_t depth = 0;
};

/// Breadth-first search from some sources, a position at a time.
class Flood {
 public:
  Flood(const Traffic& traffic, std::span<const Position> sources, const Budget& budget)
      : traffic_{&traffic}, budget_{&budget}, pacer_{budget} {
    for (const Position source : sources) {
      make_room();
      add({.position = source, .parent = static_cast<std::uint32_t>(visits_.size())});
    }
  }

  /// In order of depth.
  [[nodiscard]] const std::vector<Visit>& visits() const { return visits_; }
  [[nodiscard]] bool is_exhausted() const { return expanded_ == visits_.size(); }

  /// Visits the neighbours of the next position.
  ///
  /// Cars are tried in order, so a position is first reached by the least of its shortest routes
  /// in dictionary order. Such a route never moves a car twice running, nor an earlier car after
  /// a later one if the two moves could be swapped. So an earlier car is only moved into the
  /// cells that the last move swept, which spares most look-ups.
  void expand_next() {
    make_room();
    const std::vector<Car>& cars = traffic_->cars;
    pacer_.tick(cars.size());
    const Visit here = visits_[expanded_];
    Bitboard taken = traffic_->walls;
    for (std::size_t car = 0; car < cars.size(); ++car) {
      taken.add(cars[car].covers[offset_in(here.position, car)]);
    }
    const Bitboard swept = swept_by(here);
    for (std::size_t car = 0; car < here.car; ++car) {
      if (const unsigned crossing = cars[car].lane_of(swept); crossing != 0) {
        const unsigned offset = offset_in(here.position, car);
        slide(here, car, taken, Car::gap_behind(crossing, offset),
              cars[car].gap_ahead(crossing, offset));
      }
    }
    for (std::size_t car = here.depth == 0 ? 0 : here.car + 1U; car < cars.size(); ++car) {
      slide(here, car, taken, 0, 0);
    }
    ++expanded_;
  }

 private:
  [[nodiscard]] Bitboard swept_by(const Visit& visit) const {
    const Car& car = traffic_->cars[visit.car];
    const unsigned to = offset_in(visit.position, visit.car);
    Bitboard swept;
    for (unsigned offset = std::min<unsigned>(visit.from, to);
         offset <= std::max<unsigned>(visit.from, to); ++offset) {
      swept.add(car.covers[offset]);
    }
    return swept;
  }

  /// Makes the car's moves that are longer than the distances to skip.
  void slide(const Visit& here, std::size_t index, const Bitboard& taken, unsigned skipped_behind,
             unsigned skipped_ahead) {
    const Car& car = traffic_->cars[index];
    const unsigned offset = offset_in(here.position, index);
    const unsigned lane = car.lane_of(taken);
    const Position step = Position{1} << (bits_per_car * index);
    const auto reach = [&](Position position) {
      add({.position = position,
           .parent = static_cast<std::uint32_t>(expanded_),
           .car = static_cast<std::uint8_t>(index),
           .from = static_cast<std::uint8_t>(offset),
           .depth = static_cast<std::uint16_t>(here.depth + 1)});
    };
    for (unsigned cells = Car::gap_behind(lane, offset); cells > skipped_behind; --cells) {
      reach(here.position - (cells * step));
    }
    for (unsigned cells = car.gap_ahead(lane, offset); cells > skipped_ahead; --cells) {
      reach(here.position + (cells * step));
    }
  }

  void add(const Visit& visit) {
    if (seen_.insert(visit.position)) {
      visits_.push_back(visit);
    }
  }

  /// Half of even the smallest table holds all the neighbours of a position.
  void make_room() {
    if (2 * visits_.size() < seen_.slots()) [[likely]] {
      return;
    }
    const std::size_t slots = PositionSet::growth * seen_.slots();
    const std::size_t most_visits = (slots / 2) + (traffic_->cars.size() * lane_length);
    require_memory(*budget_, (slots * sizeof(Position)) + (most_visits * sizeof(Visit)));
    visits_.reserve(most_visits);
    seen_.renew_larger();
    for (const Visit& visit : visits_) {
      seen_.insert(visit.position);
    }
  }

  const Traffic* traffic_;
  const Budget* budget_;
  Pacer pacer_;
  PositionSet seen_;
  std::vector<Visit> visits_;
  std::size_t expanded_ = 0;
};

std::vector<Move> route_to(std::size_t index, std::span<const Visit> visits,
                           const Traffic& traffic) {
  std::vector<Move> moves;
  for (Visit visit = visits[index]; visit.depth > 0; visit = visits[visit.parent]) {
    const int distance = static_cast<int>(offset_in(visit.position, visit.car)) - visit.from;
    const bool horizontal = traffic.cars[visit.car].horizontal;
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
  const Traffic traffic{puzzle};
  Flood flood{traffic, {&traffic.start, 1}, budget};
  const std::vector<Visit>& visits = flood.visits();
  std::size_t tested = 0;
  try {
    for (; !flood.is_exhausted(); flood.expand_next()) {
      for (; tested < visits.size(); ++tested) {
        if (traffic.is_solved(visits[tested].position)) {
          return route_to(tested, visits, traffic);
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
  const Traffic traffic{puzzle};
  Flood flood{traffic, {&traffic.start, 1}, budget};
  while (!flood.is_exhausted()) {
    flood.expand_next();
  }
  return flood.visits().size();
}

std::optional<Farthest> farthest_position(const Puzzle& puzzle, std::uint64_t most_positions) {
  const Traffic traffic{puzzle};
  const Budget no_limit;
  Flood cluster{traffic, {&traffic.start, 1}, no_limit};
  while (!cluster.is_exhausted() && cluster.visits().size() <= most_positions) {
    cluster.expand_next();
  }
  std::vector<Position> solved;
  for (const Visit& visit : cluster.visits()) {
    if (traffic.is_solved(visit.position)) {
      solved.push_back(visit.position);
    }
  }
  if (solved.empty() || cluster.visits().size() > most_positions) {
    return std::nullopt;
  }
  // Every move can be undone, so the distance from the solved positions is the distance to them.
  Flood back{traffic, solved, no_limit};
  while (!back.is_exhausted()) {
    back.expand_next();
  }
  const Visit& last = back.visits().back();
  Farthest farthest{.pieces = puzzle.pieces, .moves = last.depth};
  for (std::size_t car = 0; car < traffic.cars.size(); ++car) {
    unsigned offset = offset_in(last.position, car);
    for (Cell& cell : farthest.pieces[car].cells) {
      cell = traffic.cars[car].cell_at(offset++);
    }
  }
  return farthest;
}

}  // namespace quod::block_search::lanes
