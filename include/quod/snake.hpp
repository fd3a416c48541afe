// Snake: order the marked cells of a board so that each shares a side with the next.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "quod/budget.hpp"
#include "quod/grid.hpp"
#include "quod/verdict.hpp"

namespace quod::snake {

enum class Square : std::uint8_t { hole, body };

struct Instance {
  /// Sides from 1 to 5000, and at least one `body` square.
  Grid<Square> board;
};

/// Why there is no path, and the lists of cells that show it. Later releases may add kinds.
enum class Obstruction : std::uint8_t {
  colours,       ///< The chessboard colours differ by two or more. No list.
  disconnected,  ///< One list: two cells in different pieces.
  dead_ends,     ///< One list: three cells with at most one neighbour.
  end_colours,   ///< One list: more dead ends of one colour than a path has ends of that colour.
  cut_cells,     ///< One list: k cells whose removal leaves more than k + 1 pieces.
  branches,      ///< Three lists, each a gate and a cell behind it, in three separate branches.
};

/// Evidence that there is no path. A path is its own evidence.
struct Witness {
  Obstruction kind = Obstruction::colours;
  std::vector<std::vector<Cell>> cells{};
};

struct Solution {
  /// The number of cells on the path; empty if there is no path.
  std::optional<std::size_t> length{};
  /// Every `body` square once, if there is a path.
  std::vector<Cell> path{};
  std::optional<Witness> witness{};
};

/// Exact. The problem is NP-complete, so give a large board a deadline.
/// Throws InvalidInstance, or OutOfBudget at a limit.
[[nodiscard]] Solution solve(const Instance& snake, const Budget& budget = {});

/// Like solve, and gives an obstruction, if it finds one, for a board without a path.
[[nodiscard]] Solution solve_with_witness(const Instance& snake, const Budget& budget = {});

/// Proof::complete for a true path or obstruction. Linear in the board.
[[nodiscard]] Verdict verify(const Instance& snake, const Solution& claim,
                             const Budget& budget = {});

}  // namespace quod::snake
