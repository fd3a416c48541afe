// What Zip and Numbrix have in common: the questions about a puzzle, and their answers.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "quod/grid.hpp"

namespace quod::numbered {

enum class Question : std::uint8_t { solve, count, unique };
enum class Uniqueness : std::uint8_t { none, unique, multiple };

/// Why there is no solution, and the cells that show it. Later releases may add kinds.
enum class Obstruction : std::uint8_t {
  colours,       ///< No cell: the counts of the chessboard colours differ by two or more.
  end_colours,   ///< The path's two numbered ends, whose colours do not fit those counts.
  disconnected,  ///< Two cells in different pieces.
  dead_ends,     ///< Cells with at most one neighbour, which cannot all be ends.
  cut_cell,      ///< A cell whose removal leaves pieces that cannot each have an end.
  too_far,       ///< Numbrix: two givens that are more steps apart than their difference.
  pair_colours,  ///< Numbrix: two givens whose colours do not fit their difference.
  given_colour,  ///< Numbrix: an odd given on the rarer colour, or an even one on the commoner.
};

/// Evidence that there is no solution. A path is its own evidence.
struct Witness {
  Obstruction kind = Obstruction::colours;
  std::vector<Cell> cells{};
};

struct Solution {
  /// Says which of the next three members is the answer.
  Question question = Question::solve;
  /// The number of cells on the path; empty if there is no path.
  std::optional<std::size_t> length{};
  /// The number of solutions, in decimal.
  std::string count{};
  Uniqueness uniqueness = Uniqueness::none;

  /// A solution, from its first cell to its last. Empty if there is none, and for a count.
  std::vector<Cell> path{};
  /// A second solution, for Uniqueness::multiple.
  std::vector<Cell> other_path{};
  std::optional<Witness> witness{};
};

}  // namespace quod::numbered
