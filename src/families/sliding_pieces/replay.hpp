// Plays moves on a sliding-block puzzle cell by cell. It shares only the types with the search.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "families/sliding_pieces/named_puzzle.hpp"

namespace quod::sliding_pieces {

[[nodiscard]] Cell next_cell(Cell cell, Direction direction);

/// The cells that a piece with a goal must end on, in reading order.
[[nodiscard]] std::vector<Cell> goal_cells(const Piece& piece);

/// In the order of Direction.
inline constexpr std::string_view route_letters = "URDL";

/// "DDL".
[[nodiscard]] std::string letters_of(std::span<const Direction> route);

/// "down 2, then left 1".
[[nodiscard]] std::string route_in_words(std::span<const Direction> route);

/// A position that moves are played on.
class Replay {
 public:
  explicit Replay(NamedPuzzle named);

  /// Plays the move; or says why it is illegal in the puzzle's metric, and changes nothing.
  [[nodiscard]] std::optional<std::string> play(const Move& move);

  /// The first piece that has a goal and is not on it.
  [[nodiscard]] std::optional<std::size_t> first_off_goal() const;

  /// The puzzle, with its pieces where they are now.
  [[nodiscard]] const Puzzle& now() const { return now_; }

 private:
  [[nodiscard]] std::optional<std::string> fault_of_route(const Move& move) const;
  [[nodiscard]] std::optional<std::string> obstacle_at(Cell cell, std::size_t mover) const;
  void mark(std::size_t piece, std::optional<std::size_t> owner);

  Puzzle now_;
  std::vector<std::string> names_;
  Grid<std::optional<std::size_t>> owners_;
};

/// Empty if the moves are legal and end at the goal. Otherwise the first fault, such as
/// "move 3: `A` runs into `B` at row 2, column 4".
[[nodiscard]] std::optional<std::string> first_fault(const NamedPuzzle& named,
                                                     std::span<const Move> moves);

}  // namespace quod::sliding_pieces
