// The board without its pieces, laid out for searching.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/solving/limits.hpp"
#include "quod/sliding.hpp"

namespace quod::sliding {

/// A square's place in the padded board. Neighbours always differ in parity.
/// The king's spot is that of its top left quarter.
using Spot = std::int32_t;
using Steps = std::int32_t;
using SpotPair = std::array<Spot, 2>;

/// Clockwise.
enum Side : std::uint8_t { top, right, bottom, left };
inline constexpr std::array all_sides{top, right, bottom, left};

constexpr Side turned(Side side, int quarter_turns) {
  return static_cast<Side>((side + quarter_turns) & 3);
}
constexpr Side opposite(Side side) {
  return turned(side, 2);
}

/// The king, with both open squares along one of its sides.
struct State {
  Spot king = 0;
  Side open = top;
};

class Terrain {
 public:
  Terrain(const Grid<Square>& board, Pacer& pacer);

  static std::size_t spots_for(const Grid<Square>& board) {
    return static_cast<std::size_t>(stride_for(board)) *
           static_cast<std::size_t>(board.rows() + (2 * margin));
  }

  [[nodiscard]] Spot size() const { return static_cast<Spot>(strips_.size()); }
  [[nodiscard]] Spot spot_of(Cell cell) const {
    return ((cell.row + margin) * stride_) + cell.column;
  }
  [[nodiscard]] bool is_wall(Spot spot) const { return (strips_[spot] & own_bit) == 0; }
  [[nodiscard]] bool has_room_for_king(Spot king) const {
    constexpr unsigned both = own_bit | (own_bit << 1U);
    return (strips_[king] & strips_[king + stride_] & both) == both;
  }
  [[nodiscard]] Spot step(Side toward) const { return steps_[toward]; }

  [[nodiscard]] std::array<Spot, 4> quarters(Spot king) const {
    return {king, king + 1, king + stride_, king + stride_ + 1};
  }

  /// The twelve squares around the king, clockwise from its top left corner; the index wraps.
  [[nodiscard]] Spot ring(Spot king, int index) const { return king + ring_[index % 12]; }
  [[nodiscard]] Spot corner_before(Spot king, Side side) const { return king + ring_[3 * side]; }
  [[nodiscard]] SpotPair along(Spot king, Side side) const {
    return {king + ring_[(3 * side) + 1], king + ring_[(3 * side) + 2]};
  }

  [[nodiscard]] int walls_along(Spot king, Side side) const {
    const auto [first, second] = along(king, side);
    return (is_wall(first) ? 1 : 0) + (is_wall(second) ? 1 : 0);
  }

  [[nodiscard]] State pushed(Spot king, Side toward) const {
    return {.king = king + step(toward), .open = opposite(toward)};
  }

  /// The 8x8 squares with the king in the middle, a byte a row, set where there is no wall.
  /// What shows beyond the frame is meaningless, but walled off.
  [[nodiscard]] std::uint64_t window(Spot king) const {
    std::uint64_t bits = 0;
    for (int row = 0; row < 8; ++row) {
      bits |= std::uint64_t{strips_[king + ((row - 3) * stride_)]} << (8 * row);
    }
    return bits;
  }

 private:
  static constexpr int margin = 3;
  static constexpr unsigned own_bit = 1U << 3U;

  // The spare columns are the frame on the right of one row and on the left of the next.
  static Spot stride_for(const Grid<Square>& board) { return (board.columns() + 1) | 1; }

  Spot stride_;
  std::array<Spot, 4> steps_;
  std::array<Spot, 12> ring_{};
  std::vector<std::uint8_t> strips_;  // Bit i: whether spot + i - 3 is free of walls.
};

/// Tells without a search whether the open squares can get round the king at all.
class WallGroups {
 public:
  WallGroups(const Terrain& terrain, Pacer& pacer);

  /// Whether one group of touching walls meets the king on both ways round between the sides.
  [[nodiscard]] bool separate(State from, Side to) const;

 private:
  static constexpr Spot no_group = -1;

  const Terrain* terrain_;
  std::vector<Spot> group_;
};

inline constexpr Steps unreached = -1;

/// For each spot, the fewest pushes from there to the corner if there were no pawns.
[[nodiscard]] std::vector<Steps> pushes_to_corner(const Terrain& terrain, Pacer& pacer);

}  // namespace quod::sliding
