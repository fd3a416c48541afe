// Cars in lanes as bits: positions, the cells that they take, and where each car can slide.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "search/block_search/block_search.hpp"

namespace quod::block_search::lanes {

/// Three bits a car: its offset from the start of its lane. The top bit is set, so none is zero.
using Position = std::uint64_t;
inline constexpr unsigned bits_per_car = 3;
inline constexpr Position top_bit = Position{1} << 63U;
inline constexpr unsigned lane_length = 8;

inline unsigned offset_in(Position position, std::size_t car) {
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

/// Car::stops_before, by offset and by the lane's byte of cells.
using StopTable = std::array<std::array<std::uint8_t, 1U << lane_length>, lane_length>;

inline StopTable stops_for_length(unsigned length) {
  StopTable table{};
  for (unsigned offset = 0; offset + length <= lane_length; ++offset) {
    for (unsigned lane = 0; lane < table[offset].size(); ++lane) {
      const auto first = static_cast<unsigned>(std::bit_width(lane & ((1U << offset) - 1)));
      const unsigned ahead = (lane | (1U << lane_length)) >> (offset + length);
      const unsigned last = offset + static_cast<unsigned>(std::countr_zero(ahead));
      table[offset][lane] =
          static_cast<std::uint8_t>((2U << last) - (1U << first) - (1U << offset));
    }
  }
  return table;
}

inline const StopTable& stop_table(unsigned length) {
  static const std::vector<StopTable> tables = [] {
    std::vector<StopTable> made;
    made.reserve(lane_length);
    for (unsigned cells = 1; cells <= lane_length; ++cells) {
      made.push_back(stops_for_length(cells));
    }
    return made;
  }();
  return tables[length - 1];
}

struct Car {
  bool horizontal = true;
  unsigned lane = 0;
  const StopTable* stops = nullptr;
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

  /// A bit for each other offset that it can slide to without entering these cells.
  [[nodiscard]] unsigned stops_before(const Bitboard& cells, unsigned offset) const {
    return (*stops)[offset][lane_of(cells)];
  }
};

inline Car car_for(const Piece& piece) {
  const bool horizontal = piece.freedom == Freedom::horizontal;
  const Cell first = piece.cells.front();
  const auto length = static_cast<unsigned>(piece.cells.size());
  Car car{.horizontal = horizontal,
          .lane = static_cast<unsigned>(horizontal ? first.row : first.column),
          .stops = &stop_table(length)};
  for (unsigned offset = 0; offset + length <= lane_length; ++offset) {
    for (unsigned part = 0; part < length; ++part) {
      car.covers[offset].add(Bitboard::of(car.cell_at(offset + part)));
    }
  }
  return car;
}

/// A puzzle in the search's terms. What lies beyond the board is wall.
struct LaneLayout {
  explicit LaneLayout(const Puzzle& puzzle) {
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

}  // namespace quod::block_search::lanes
