// Where the pieces of a puzzle can be, and how a position is packed into a key.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <type_traits>
#include <vector>

#include "search/block_search/block_search.hpp"

namespace quod::block_search {

using Word = std::uint64_t;
using Key = std::vector<Word>;
using KeyView = std::span<const Word>;

/// Calls `action` with the width of a key as a constant, which is 0 for all but the common widths.
template <typename Action>
void with_width(std::size_t width, const Action& action) {
  if (width == 1) {
    action(std::integral_constant<std::size_t, 1>{});
  } else if (width == 2) {
    action(std::integral_constant<std::size_t, 2>{});
  } else {
    action(std::integral_constant<std::size_t, 0>{});
  }
}

/// Places are numbered kind by kind, and within a kind in reading order.
using PlaceId = std::int32_t;

inline constexpr std::size_t direction_count = 4;

/// By Direction.
inline constexpr std::array<Cell, direction_count> unit_steps{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};

[[nodiscard]] constexpr Cell shifted_by(Cell cell, Cell offset) {
  return {cell.row + offset.row, cell.column + offset.column};
}

/// Pieces that are interchangeable, or a single piece with a goal.
struct Kind {
  std::vector<Cell> shape;  // From the first cell.
  Freedom freedom = Freedom::any;
  std::vector<std::size_t> pieces{};
  std::size_t first_slot = 0;
  PlaceId first_place = 0;
  PlaceId place_count = 0;
  /// Empty also if walls keep the piece from it.
  std::optional<PlaceId> goal{};
};

/// Somewhere that a piece of one kind could get to if it were alone on the board.
struct Place {
  std::size_t kind = 0;
  Cell anchor;
  /// By Direction; the place itself where a wall or the piece's freedom forbids the step.
  std::array<PlaceId, direction_count> next{};
};

/// A field of a key. The slots of a kind hold its pieces' places in ascending order, so that
/// positions that look alike have one key.
struct Slot {
  std::size_t kind = 0;
  std::size_t word = 0;
  unsigned shift = 0;
  Word mask = 0;
  PlaceId first_place = 0;

  [[nodiscard]] PlaceId read(KeyView key) const {
    return first_place + static_cast<PlaceId>((key[word] >> shift) & mask);
  }
  [[nodiscard]] Word field(PlaceId place) const {
    return static_cast<Word>(place - first_place) << shift;
  }
};

/// The positions that meet the goal.
struct Pattern {
  Key mask;
  Key value;

  [[nodiscard]] bool matches(KeyView key) const {
    Word difference = 0;
    for (std::size_t word = 0; word < mask.size(); ++word) {
      difference |= (key[word] & mask[word]) ^ value[word];
    }
    return difference == 0;
  }
};

struct Layout {
  explicit Layout(const Puzzle& puzzle);

  [[nodiscard]] std::optional<PlaceId> find(std::size_t kind, Cell anchor) const;
  /// The places may come in any order.
  [[nodiscard]] Key pack(std::vector<PlaceId> taken) const;
  [[nodiscard]] std::vector<PlaceId> unpack(KeyView key) const;
  /// Needs `mirror`.
  [[nodiscard]] Key mirrored(KeyView key) const;

  int rows;
  int columns;
  std::vector<Kind> kinds;
  std::vector<Place> places;
  std::vector<Slot> slots;
  /// Words in a key. The top bit of the first is always clear.
  std::size_t width = 1;
  /// No position has more neighbours than this.
  std::size_t most_moves = 0;
  /// By piece.
  std::vector<PlaceId> start;
  /// Empty if walls alone keep a piece from its goal.
  std::optional<Pattern> goal;
  /// Each place's image, left for right; empty unless the pieces and the goal allow the swap.
  std::vector<PlaceId> mirror;
};

/// Turns a path of keys, which do not say which piece is which, into moves. The path begins at the
/// start. If the layout has a mirror, any key may stand for its image.
[[nodiscard]] std::vector<Move> moves_along(const Layout& layout, Metric metric,
                                            std::span<const Key> path);

}  // namespace quod::block_search
