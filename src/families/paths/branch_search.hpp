// Finds the cells that cut a board, for Snake, Zip, Numbrix and Hidato.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/solving/limits.hpp"
#include "quod/grid.hpp"

namespace quod::paths {

/// A part of the board that only one cell, its gate, joins to where the search started. The start
/// itself is the gate of every part that its removal leaves.
struct Branch {
  Cell gate;
  Cell first;
  int rank = 0;  // Among the branches of this gate, from 1.
  int fixed_ends = 0;
  bool has_branches = false;
};

/// Hopcroft and Tarjan's depth-first search. Linear.
class BranchSearch {
 public:
  BranchSearch(int rows, int columns, bool has_diagonals, std::span<const Cell> fixed_ends)
      : arrival_{rows, columns}, step_count_{has_diagonals ? 8U : 4U}, fixed_ends_{fixed_ends} {}

  [[nodiscard]] bool has_reached(Cell cell) const { return arrival_[cell] != 0; }

  /// Calls visit(branch) for each branch of the start's piece, inner ones first.
  /// `can_step(from, to)` must refuse a cell that is off the board.
  void explore(Cell start, const auto& can_step, Pacer& pacer, const auto& visit) {
    enter(start);
    while (stack_.size() > 1 || stack_.back().steps_tried < step_count_) {
      pacer.tick();
      Frame& top = stack_.back();
      if (top.steps_tried == step_count_) {
        leave(visit);
        continue;
      }
      const Cell step = steps[top.steps_tried++];
      const Cell next{top.cell.row + step.row, top.cell.column + step.column};
      if (!can_step(top.cell, next)) {
        continue;
      }
      if (has_reached(next)) {
        top.lowest = std::min(top.lowest, arrival_[next]);
      } else {
        enter(next);
      }
    }
    stack_.clear();
  }

 private:
  struct Frame {
    Cell cell;
    int lowest = 0;               // The earliest arrival that the subtree touches.
    std::uint8_t fixed_ends = 0;  // In the subtree.
    std::uint8_t steps_tried = 0;
    std::uint8_t own_branches = 0;
    bool has_branches = false;  // Anywhere in the subtree.
  };

  static constexpr std::array<Cell, 8> steps{
      {{-1, 0}, {0, 1}, {1, 0}, {0, -1}, {-1, 1}, {1, 1}, {1, -1}, {-1, -1}}};

  void enter(Cell cell) {
    arrival_[cell] = ++clock_;
    const auto ends = static_cast<std::uint8_t>(std::ranges::count(fixed_ends_, cell));
    stack_.push_back({.cell = cell, .lowest = clock_, .fixed_ends = ends});
  }

  void leave(const auto& visit) {
    const Frame child = stack_.back();
    stack_.pop_back();
    Frame& parent = stack_.back();
    parent.lowest = std::min(parent.lowest, child.lowest);
    parent.fixed_ends += child.fixed_ends;
    parent.has_branches |= child.has_branches;
    if (child.lowest >= arrival_[parent.cell]) {
      parent.has_branches = true;
      ++parent.own_branches;
      visit(Branch{parent.cell, child.cell, parent.own_branches, child.fixed_ends,
                   child.has_branches});
    }
  }

  Grid<int> arrival_;
  unsigned step_count_;
  std::span<const Cell> fixed_ends_;
  std::vector<Frame> stack_;
  int clock_ = 0;
};

}  // namespace quod::paths
