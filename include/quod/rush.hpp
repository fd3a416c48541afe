// Rush Hour: slide cars along their lanes until the target reaches the right edge.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "quod/budget.hpp"
#include "quod/verdict.hpp"

namespace quod::rush {

enum class Question : std::uint8_t {
  solve,  ///< A shortest solution.
  count,  ///< How many positions can be reached.
};

struct Instance {
  /// The 6 x 6 cells, row by row: `o` or `.` is empty, `x` a wall, and a capital letter part of a
  /// car, which is a straight bar of two cells or more. The target `A` is horizontal.
  std::string board;
  Question question = Question::solve;
};

struct Move {
  char car = 'A';
  /// In cells: positive is right or down.
  int distance = 0;

  friend bool operator==(const Move&, const Move&) = default;
};

struct Witness {
  std::vector<Move> moves;
};

struct Solution {
  /// Question::solve: the fewest moves, and those moves. Both are empty if there is no solution.
  std::optional<std::int64_t> length{};
  std::optional<Witness> witness{};
  /// Question::count: the start is one.
  std::optional<std::uint64_t> positions{};
};

/// Exact, and always with the moves. Time and memory are linear in the positions that can be
/// reached. Throws InvalidInstance, or OutOfBudget at a limit.
[[nodiscard]] Solution solve(const Instance& puzzle, const Budget& budget = {});

/// The same as solve.
[[nodiscard]] Solution solve_with_witness(const Instance& puzzle, const Budget& budget = {});

/// Proof::feasible if the moves are legal and solve the board. A count and "no solution" have
/// Proof::none. Linear in the moves.
[[nodiscard]] Verdict verify(const Instance& puzzle, const Solution& claim,
                             const Budget& budget = {});

}  // namespace quod::rush
