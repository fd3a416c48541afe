// Snake: order the marked cells of a board so that each shares a side with the next.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "quod/budget.hpp"
#include "quod/clausal_proof.hpp"
#include "quod/grid.hpp"
#include "quod/verdict.hpp"

namespace quod::snake {

enum class Square : std::uint8_t { hole, body };

/// A path and its reverse are one solution, as are all the starts and directions of a cycle.
enum class Question : std::uint8_t { solve, count, unique };

struct Instance {
  /// Sides from 1 to 5000, and at least one `body` square.
  Grid<Square> board;
  /// The `body` squares where the path must start and end.
  std::optional<Cell> from{};
  std::optional<Cell> to{};
  /// Asks for a closed tour of at least four cells. `to` must then be empty.
  bool cycle = false;
  Question question = Question::solve;
};

/// Why there is no path, and the lists of cells that show it.
/// F is the number of free ends: 2, less one for each of `from` and `to`, or 0 for a cycle.
enum class Obstruction : std::uint8_t {
  colours,       ///< The chessboard colours differ too much in number. No list.
  disconnected,  ///< One list: two cells in different pieces.
  dead_ends,     ///< One list: F + 1 cells with at most one neighbour.
  end_colours,   ///< One list: more dead or fixed ends of one colour than a path can have.
  cut_cells,     ///< One list: cells whose removal leaves too many pieces.
  branches,      ///< F + 1 lists, each a gate and a cell behind it, in separate branches.
  crowded,       ///< One list: cells of one colour that need more steps than they can get.
  windows,       ///< F + 1 lists, each two corners of a rectangle that needs an end.
  same_ends,     ///< `from` is `to`, and there are other cells. No list.
};

/// Evidence that there is no path. A path is its own evidence.
struct Witness {
  Obstruction kind = Obstruction::colours;
  std::vector<std::vector<Cell>> cells{};
};

enum class Uniqueness : std::uint8_t { none, unique, multiple };

struct Solution {
  /// The number of cells on the path; empty if there is no path, and for a count.
  std::optional<std::size_t> length{};
  /// Every `body` square once, if there is a path.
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

/// Exact. The problem is NP-complete, so give a large board a deadline. Counting is exponential
/// in the shorter side.
/// Throws InvalidInstance, or OutOfBudget at a limit.
[[nodiscard]] Solution solve(const Instance& snake, const Budget& budget = {});

/// Like solve, and gives an obstruction or a refutation for "none" and "unique", if it finds one,
/// and an example for a count.
[[nodiscard]] Solution solve_with_witness(const Instance& snake, const Budget& budget = {});

/// Proof::complete for a true path, obstruction, refutation or pair of solutions; Proof::none for a
/// count. Linear in the board, plus a bounded effort for each window; at worst quadratic in a
/// refutation.
[[nodiscard]] Verdict verify(const Instance& snake, const Solution& claim,
                             const Budget& budget = {});

}  // namespace quod::snake
