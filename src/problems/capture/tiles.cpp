#include "problems/capture/tiles.hpp"

#include <algorithm>
#include <span>

namespace quod::capture {
namespace {

std::uint32_t tiles_along(int points) {
  return (static_cast<std::uint32_t>(points) + tile_side - 1) / tile_side;
}

std::size_t framed_tile_count(const Grid<Point>& board) {
  return std::size_t{tiles_along(board.rows()) + 2} * (tiles_along(board.columns()) + 1);
}

/// Eight points as the bytes of a word, the first lowest.
std::uint64_t as_word(std::span<const Point, tile_side> points) {
  std::uint64_t bytes = 0;
  for (std::size_t index = 0; index < tile_side; ++index) {
    bytes |= std::uint64_t{static_cast<std::uint8_t>(points[index])} << (8 * index);
  }
  return bytes;
}

/// The lowest bit of each byte. The product's terms never collide, and these fall in its top byte.
Patch lowest_bits(std::uint64_t bytes) {
  return ((bytes & left_edge) * 0x0102'0408'1020'4080) >> 56U;
}

}  // namespace

Tiles::Tiles(const Grid<Point>& board, Pacer& pacer)
    : stride{tiles_along(board.columns()) + 1},
      empty(framed_tile_count(board)),
      own(empty.size()),
      opposing(empty.size()) {
  const auto rows = static_cast<std::size_t>(board.rows());
  const auto columns = static_cast<std::size_t>(board.columns());
  // A point's value has one bit for each colour, so both together can mean "beyond the board".
  constexpr Point beyond{3};
  const std::size_t tiles_in_row = stride - 1;
  std::vector<Point> padded(tiles_in_row * tile_side, beyond);
  for (std::size_t row = 0; row < rows; ++row) {
    std::ranges::copy(board.values().subspan(row * columns, columns), padded.begin());
    const std::size_t first_tile = ((row / tile_side) + 1) * stride;
    const std::size_t shift = tile_side * (row % tile_side);
    for (std::size_t index = 0; index < tiles_in_row; ++index) {
      const std::uint64_t bytes =
          as_word(std::span{padded}.subspan(index * tile_side).first<tile_side>());
      const Patch low = lowest_bits(bytes);
      const Patch high = lowest_bits(bytes >> 1U);
      empty[first_tile + index] |= ((low | high) ^ 0xFFU) << shift;
      own[first_tile + index] |= (low & ~high) << shift;
      opposing[first_tile + index] |= (high & ~low) << shift;
    }
    pacer.tick(tiles_in_row);
  }
}

std::uint64_t Tiles::bytes_for(const Grid<Point>& board) {
  return 3 * framed_tile_count(board) * sizeof(Patch);
}

}  // namespace quod::capture
