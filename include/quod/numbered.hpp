// What Zip, Numbrix and Hidato have in common: the questions about a puzzle, and their answers.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "quod/clausal_proof.hpp"
#include "quod/grid.hpp"

namespace quod::numbered {

enum class Question : std::uint8_t { solve, count, unique };
enum class Uniqueness : std::uint8_t { none, unique, multiple };

/// Why there is no solution, and the cells that show it. Hidato has only those from `disconnected`
/// to `too_far`.
enum class Obstruction : std::uint8_t {
  colours,       ///< No cell: the counts of the chessboard colours differ by two or more.
  end_colours,   ///< The path's two numbered ends, whose colours do not fit those counts.
  disconnected,  ///< Two cells in different pieces.
  dead_ends,     ///< Cells with at most one neighbour, which cannot all be ends.
  cut_cell,      ///< A cell whose removal leaves pieces that cannot each have an end.
  too_far,       ///< Numbrix: two givens that are more steps apart than their difference.
  pair_colours,  ///< Numbrix: two givens whose colours do not fit their difference.
  given_colour,  ///< Numbrix: an odd given on the rarer colour, or an even one on the commoner.
  /// Four numbered cells in order round the board's edge, or round a gap in it. The first and the
  /// third are less than the other two, so the path would have to cross itself.
  crossing,
};

/// Evidence that there is no solution. A path is its own evidence.
struct Witness {
  Obstruction kind = Obstruction::colours;
  std::vector<Cell> cells{};
};

struct Solution {
  /// The number of cells on the path; empty if there is no path, and for a count.
  std::optional<std::size_t> length{};
  /// A solution, from its first cell to its last. Empty if there is none, and for a count.
  std::vector<Cell> path{};
  std::optional<Witness> witness{};
  /// The answer to Question::count, in decimal.
  std::optional<std::string> count{};
  /// The answer to Question::unique, and a second solution if there is one.
  std::optional<Uniqueness> uniqueness{};
  std::vector<Cell> other_path{};
  /// Evidence for Uniqueness::unique, or for no solution where there is no obstruction.
  std::optional<ClausalProof> refutation{};
};

/// One step for a person who is solving the puzzle.
struct Hint {
  enum class Kind : std::uint8_t {
    forced,      ///< Every solution that goes on from here has `number` in `cell`.
    choice,      ///< Some solution has, and another has not.
    mistake,     ///< The entry `number` in `cell` is the first that cannot be right.
    solved,      ///< Nothing is left to do.
    impossible,  ///< The puzzle itself has no solution.
  };

  Kind kind = Kind::solved;
  Cell cell{};
  /// The cell's place on the path, counted from 1.
  int number = 0;
  /// The step and its reason, in English.
  std::string text{};
};

}  // namespace quod::numbered
