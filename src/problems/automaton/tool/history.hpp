// The rows that a picture shows: the first few and the last, cut to a window of cells.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "quod/automaton.hpp"

namespace quod::automaton {

struct Snapshot {
  std::uint64_t time = 0;
  std::vector<Residue> cells;
  /// Whether steps are left out before this one.
  bool after_gap = false;
};

struct History {
  std::size_t first_cell = 0;
  std::vector<Snapshot> snapshots;
};

/// The window is around the first cell that is not 0.
History history_of(const Instance& row, const Solution& solution, std::size_t most_cells,
                   std::size_t most_steps);

}  // namespace quod::automaton
