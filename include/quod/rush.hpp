// Rush Hour: slide cars along their lanes until the target reaches the exit.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "quod/budget.hpp"
#include "quod/grid.hpp"
#include "quod/verdict.hpp"

namespace quod::rush {

enum class Question : std::uint8_t {
  solve,  ///< A shortest solution.
  count,  ///< How many positions can be reached.
};

/// The edge of the board that the target must touch.
enum class Exit : std::uint8_t { up, right, down, left };

struct Instance {
  /// Sides from 1 to 32. A cell is "." or "" if it is empty, and "#" for a wall. Any other name, of
  /// the characters from `!` to `~`, is a car, which is a straight bar of two cells or more.
  Grid<std::string> board;
  Question question = Question::solve;
  /// The car that must leave. It points at the exit.
  std::string target = "A";
  Exit exit = Exit::right;
};

struct Move {
  std::string car = "A";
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

/// Replays the moves, and searches for fewer: Proof::complete. If that search is too large it is
/// Proof::feasible, or for "no solution" Proof::none. A count has Proof::none.
[[nodiscard]] Verdict verify(const Instance& puzzle, const Solution& claim,
                             const Budget& budget = {});

}  // namespace quod::rush
