// A sliding puzzle with its user's names for the pieces, and its picture.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "search/block_search/block_search.hpp"

namespace quod::sliding_pieces {

using block_search::Direction;
using block_search::Metric;
using block_search::Move;
using block_search::Piece;
using block_search::Puzzle;

/// A puzzle as its user sees it.
struct NamedPuzzle {
  Puzzle puzzle;
  std::vector<std::string> names;  // By piece.
  /// Rush Hour: the side by which the first piece leaves.
  std::optional<Direction> exit{};

  /// The number of pieces, if there is none of that name.
  [[nodiscard]] std::size_t index_of(std::string_view name) const;
};

/// A cell of a picture is one of these two, or the name of a piece.
using Picture = Grid<std::string>;
inline constexpr std::string_view empty_name = ".";
inline constexpr std::string_view wall_name = "#";

/// A cell that was never set is empty too.
constexpr bool is_empty(std::string_view name) {
  return name.empty() || name == empty_name;
}

/// What is wrong with a picture, and where.
struct CellFault {
  Cell cell;
  std::string cause;
};

/// Whether all its characters are from `!` to `~`.
[[nodiscard]] bool is_valid_name(std::string_view name);

/// The cells of each piece, in reading order.
[[nodiscard]] std::map<std::string, std::vector<Cell>> pieces_in(const Picture& picture);

/// The pieces in the order of their names, with no goals. Throws InvalidInstance unless the sides
/// and the names are valid.
[[nodiscard]] NamedPuzzle puzzle_in(const Picture& picture);

/// With the columns aligned, and a space between them.
[[nodiscard]] std::vector<std::string> rows_of(const Picture& picture);

}  // namespace quod::sliding_pieces
