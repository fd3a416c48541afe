// The board as bits: a word for each tile of 8 by 8 points, and a plane of words for each kind.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/solving/limits.hpp"
#include "quod/capture.hpp"

namespace quod::capture {

/// A set of points in one tile. Bit 8 r + c is the point in its row r and column c.
using Patch = std::uint64_t;
using Plane = std::vector<Patch>;

inline constexpr std::uint32_t tile_side = 8;
inline constexpr Patch left_edge = 0x0101'0101'0101'0101;
inline constexpr Patch right_edge = left_edge << 7U;

/// The patch, and the points of its tile that touch it.
constexpr Patch widened(Patch patch) {
  return patch | (patch << 8U) | (patch >> 8U) | ((patch << 1U) & ~left_edge) |
         ((patch >> 1U) & ~right_edge);
}

/// The stones that are joined to the seeds, themselves stones, without leaving the tile.
constexpr Patch joined_to(Patch seeds, Patch stones) {
  while (true) {
    // Two steps for each test, since the test is hard to predict and most groups are small.
    const Patch nearer = widened(seeds) & stones;
    seeds = widened(nearer) & stones;
    if (seeds == nearer) {
      return seeds;
    }
  }
}

// The points of the next tile, in each direction, that touch the patch.
constexpr Patch carry_up(Patch patch) {
  return patch << 56U;
}
constexpr Patch carry_down(Patch patch) {
  return patch >> 56U;
}
constexpr Patch carry_left(Patch patch) {
  return (patch & left_edge) << 7U;
}
constexpr Patch carry_right(Patch patch) {
  return (patch & right_edge) >> 7U;
}

/// The points of a tile whose neighbour on each side belongs to some plane.
struct Contacts {
  Patch above = 0;
  Patch left = 0;
  Patch right = 0;
  Patch below = 0;

  [[nodiscard]] Patch any() const { return above | left | right | below; }
  [[nodiscard]] Patch three_or_more() const {
    return (above & below & (left | right)) | (left & right & (above | below));
  }
};

/// Tiles lie in reading order. A row of them above and below the board, and one after each row,
/// belong to no plane; nor does any other point beyond the board.
struct Tiles {
  Tiles(const Grid<Point>& board, Pacer& pacer);

  [[nodiscard]] static std::uint64_t bytes_for(const Grid<Point>& board);

  /// The tile must not be in the first or last row.
  [[nodiscard]] Contacts contacts(const Plane& plane, std::size_t tile) const {
    const Patch here = plane[tile];
    return {.above = (here << 8U) | carry_down(plane[tile - stride]),
            .left = ((here << 1U) & ~left_edge) | carry_right(plane[tile - 1]),
            .right = ((here >> 1U) & ~right_edge) | carry_left(plane[tile + 1]),
            .below = (here >> 8U) | carry_up(plane[tile + stride])};
  }

  std::uint32_t stride;
  Plane empty;
  Plane own;
  Plane opposing;
};

}  // namespace quod::capture
