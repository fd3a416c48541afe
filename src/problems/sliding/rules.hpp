// The problem's limits, and the preconditions that follow from them.
#pragma once

#include <array>

#include "core/input/input_field.hpp"
#include "quod/sliding.hpp"

namespace quod::sliding {

using Moves = std::int64_t;

inline constexpr Field height_field{"H", "the height", {3, 50}, {2, 10'000}};
inline constexpr Field width_field{"W", "the width", {3, 50}, {2, 10'000}};

/// The king and the open squares, which determine a position on a given board.
struct Position {
  Cell king;  // Its top left quarter.
  std::array<Cell, 2> open;

  friend auto operator<=>(const Position&, const Position&) = default;
};

constexpr bool covers(Cell king, Cell cell) {
  return cell.row >= king.row && cell.row <= king.row + 1 && cell.column >= king.column &&
         cell.column <= king.column + 1;
}

/// Throws InvalidInstance, or else returns the starting position.
Position require_valid(const Instance& puzzle);

}  // namespace quod::sliding
