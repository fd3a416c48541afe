// The floor of a tile puzzle, with sets of its cells as bits.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

#include "core/solving/cells.hpp"
#include "search/tiles/tiles.hpp"

namespace quod::tiles {

/// A cell's number, in reading order within the least rectangle that holds the floor.
using Spot = std::uint8_t;
using Spots = std::uint64_t;

inline constexpr int most_spots = std::numeric_limits<Spots>::digits;

constexpr Spots only(int spot) {
  return Spots{1} << spot;
}

class Floor {
 public:
  /// If the area is over most_spots, only the sizes are of use.
  explicit Floor(const Puzzle& puzzle) {
    const std::vector<Cell> cells =
        cells_where(puzzle.goals, [](const std::optional<Cell>& goal) { return goal.has_value(); });
    const auto [leftmost, rightmost] = std::ranges::minmax(cells, {}, &Cell::column);
    corner_ = {cells.front().row, leftmost.column};
    rows_ = cells.back().row - corner_.row + 1;
    columns_ = rightmost.column - corner_.column + 1;
    for (const Cell cell : cells) {
      const Spots bit = area() <= most_spots ? only(spot_of(cell)) : 0;
      all_ |= bit;
      if (cell.column != leftmost.column) {
        off_left_edge_ |= bit;
      }
      if (cell.column != rightmost.column) {
        off_right_edge_ |= bit;
      }
    }
  }

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] int area() const { return rows_ * columns_; }
  [[nodiscard]] Spots all() const { return all_; }

  [[nodiscard]] Spot spot_of(Cell cell) const {
    return static_cast<Spot>(((cell.row - corner_.row) * columns_) + cell.column - corner_.column);
  }
  [[nodiscard]] Cell cell_of(int spot) const {
    return {corner_.row + (spot / columns_), corner_.column + (spot % columns_)};
  }

  [[nodiscard]] Spots beside(Spots spots) const {
    return ((spots << 1U) & off_left_edge_) | ((spots >> 1U) & off_right_edge_) |
           (((spots << columns_) | (spots >> columns_)) & all_);
  }

  /// What the gap can reach from `start` while the `taken` spots stay as they are.
  [[nodiscard]] Spots region(Spots start, Spots taken) const {
    for (Spots before = 0; start != before;) {
      before = start;
      start |= beside(start) & ~taken;
    }
    return start;
  }

 private:
  Cell corner_;
  int rows_ = 0;
  int columns_ = 0;
  Spots all_ = 0;
  Spots off_left_edge_ = 0;
  Spots off_right_edge_ = 0;
};

}  // namespace quod::tiles
