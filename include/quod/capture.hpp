// Baaaaaaaaaduk2: place two stones, or any number, at once so that they capture the most.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "quod/budget.hpp"
#include "quod/grid.hpp"
#include "quod/verdict.hpp"

namespace quod::capture {

enum class Point : std::uint8_t { empty = 0, own = 1, opposing = 2 };

struct Instance {
  /// Sides from 1 to 40000. Every group, of either side, has a liberty.
  Grid<Point> board;
  /// The most stones to play, from 0 to 10^9.
  int stones = 2;
};

struct TakenGroup {
  /// Any one of its stones.
  Cell stone;
  std::int64_t size = 0;
};

struct Witness {
  /// Where to play.
  std::vector<Cell> stones;
  /// Every opposing group that is then left without a liberty.
  std::vector<TakenGroup> groups;
};

struct Solution {
  std::int64_t captured = 0;
  std::optional<Witness> witness{};
};

/// O(points) time and memory for two stones; for more, exponential in their number at worst.
/// Throws InvalidInstance, or OutOfBudget at a limit.
[[nodiscard]] Solution solve(const Instance& position, const Budget& budget = {});

/// Like solve, and fills in the witness, which adds O(points * log points).
[[nodiscard]] Solution solve_with_witness(const Instance& position, const Budget& budget = {});

/// Proof::complete if the stones take exactly those groups and that many stones, and no others take
/// more. Proof::feasible if there are too many choices of stones to compare.
[[nodiscard]] Verdict verify(const Instance& position, const Solution& claim,
                             const Budget& budget = {});

}  // namespace quod::capture
