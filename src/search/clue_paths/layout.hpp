// A puzzle as a graph whose nodes are the squares that are not missing, in reading order.
#pragma once

#include <array>
#include <cstdint>
#include <ranges>
#include <span>
#include <vector>

#include "search/clue_paths/clue_paths.hpp"

namespace quod::clue_paths {

using Node = int;
using Route = std::vector<Node>;
constexpr int absent = -1;

/// Every node uses exactly two sides: up, right, down, left, the four corners clockwise from the
/// upper right, or `end_side`, which says that the path starts or stops there.
using Side = int;
using Sides = std::uint64_t;  // A bit for each.
constexpr Side right_side = 1;
constexpr Side lower_side = 2;
constexpr Side end_side = 8;
constexpr std::array<Side, 4> grid_sides{0, 1, 2, 3};

/// A value for each side but `end_side`.
using BySide = std::array<int, end_side>;
constexpr BySide all_absent{absent, absent, absent, absent, absent, absent, absent, absent};

constexpr Side opposite(Side side) {
  return side ^ 2;
}
constexpr Sides only(Side side) {
  return Sides{1} << side;
}
constexpr bool has(Sides sides, Side side) {
  return (sides & only(side)) != 0;
}
constexpr bool several(std::uint64_t bits) {
  return (bits & (bits - 1)) != 0;
}
/// By table, since a portable build has no instruction for it.
constexpr int count_of(Sides sides) {
  constexpr std::array<int, 16> counts{0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
  return counts[sides % 16] + counts[sides / 16 % 16] + (has(sides, end_side) ? 1 : 0);
}

struct Layout {
  explicit Layout(const Puzzle& puzzle);

  [[nodiscard]] int size() const { return static_cast<int>(cells.size()); }
  [[nodiscard]] int colour(Node node) const { return (cells[node].row + cells[node].column) % 2; }
  /// The sides that can lead to a neighbour.
  [[nodiscard]] auto sides() const { return std::views::iota(0, has_diagonals ? 8 : 4); }
  /// A lower bound on the steps between them.
  [[nodiscard]] int distance(Node from, Node to) const;

  void set_clues(std::vector<int> clue_by_node);

  /// False if the board is in pieces, or its colours or the clues' distances allow no solution.
  [[nodiscard]] bool is_plausible() const;
  /// Follows the used sides from an end to the other end, or from a node of a loop around it.
  [[nodiscard]] Route follow(Node start, std::span<const Sides> used) const;
  /// The solutions that use just these sides: at most a path and its reverse.
  [[nodiscard]] std::vector<Route> solutions_along(std::span<const Sides> used) const;

  Rule rule;
  bool has_diagonals;
  std::vector<Cell> cells;
  std::vector<BySide> neighbours;  // Absent at a wall, a hole or the rim.
  std::vector<int> clues;
  std::vector<Node> clued;  // In rising order of their clues.
};

/// Keeps a node out of a step (Rule::by_step), or out of the leg that starts at a clue
/// (Rule::in_order).
struct Ban {
  Node node = absent;
  int number = 0;
};

}  // namespace quod::clue_paths
