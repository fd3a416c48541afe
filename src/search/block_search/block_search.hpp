// Optimal search for sliding-block puzzles. docs/puzzles.md describes the method.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "quod/budget.hpp"
#include "quod/grid.hpp"

namespace quod::block_search {

inline constexpr int longest_side = 32;

enum class Direction : std::uint8_t { up, right, down, left };

/// What costs one: any route of one piece, a straight line, or a single cell.
enum class Metric : std::uint8_t { move, slide, step };

enum class Freedom : std::uint8_t { any, horizontal, vertical };

struct Piece {
  /// Where it starts, in reading order. The cells need not touch.
  std::vector<Cell> cells;
  /// Where its first cell must end. Pieces without a goal that have the same shape and freedom are
  /// interchangeable.
  std::optional<Cell> goal{};
  Freedom freedom = Freedom::any;
};

/// The values of Puzzle::walls. Only a piece with a goal may enter a gate.
inline constexpr std::uint8_t floor_cell = 0;
inline constexpr std::uint8_t wall_cell = 1;
inline constexpr std::uint8_t gate_cell = 2;

/// The pieces lie on the board, clear of the walls and of each other; so do their goals.
struct Puzzle {
  Grid<std::uint8_t> walls;
  std::vector<Piece> pieces;
  Metric metric = Metric::move;
};

struct Move {
  std::size_t piece = 0;
  std::vector<Direction> route;
};

/// A shortest solution, the same at any number of threads; empty if there is none. At a limit it
/// throws OutOfBudget, whose message says how many moves are proved to be too few.
[[nodiscard]] std::optional<std::vector<Move>> shortest_solution(const Puzzle& puzzle,
                                                                 const Budget& budget);

/// The positions that can be reached, the start included. Throws OutOfBudget.
[[nodiscard]] std::uint64_t count_positions(const Puzzle& puzzle, const Budget& budget);

/// For making puzzles: the pieces at a reachable position that is as far from any solved one as
/// can be. Empty if none is solved, or if more than `most_positions` can be reached.
struct Farthest {
  std::vector<Piece> pieces;
  int moves = 0;
};
[[nodiscard]] std::optional<Farthest> farthest_position(const Puzzle& puzzle,
                                                        std::uint64_t most_positions);

}  // namespace quod::block_search

/// The same search, for cars that keep to their lanes. Each call does the same as the one above, on
/// one thread. The puzzle must fit, and have no gate. Each piece is a straight bar
/// that is free only along its length. Exactly one piece has a goal, in its own lane. A slide of
/// any distance is one move.
namespace quod::block_search::lanes {

/// Whether a position fits a word.
[[nodiscard]] inline bool fits(const Puzzle& puzzle) {
  return puzzle.walls.rows() <= 8 && puzzle.walls.columns() <= 8 && puzzle.pieces.size() <= 21;
}

[[nodiscard]] std::optional<std::vector<Move>> shortest_solution(const Puzzle& puzzle,
                                                                 const Budget& budget);

[[nodiscard]] std::uint64_t count_positions(const Puzzle& puzzle, const Budget& budget);

[[nodiscard]] std::optional<Farthest> farthest_position(const Puzzle& puzzle,
                                                        std::uint64_t most_positions);

}  // namespace quod::block_search::lanes
