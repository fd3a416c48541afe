#include "problems/automaton/tool/history.hpp"

#include <algorithm>
#include <span>

namespace quod::automaton {
namespace {

std::vector<Residue> slice(std::span<const Residue> cells, std::size_t first, std::size_t count) {
  const std::span<const Residue> part = cells.subspan(first, count);
  return {part.begin(), part.end()};
}

}  // namespace

History history_of(const Instance& row, const Solution& solution, std::size_t most_cells,
                   std::size_t most_steps) {
  const std::size_t count = row.cells.size();
  const std::size_t shown = std::min(count, most_cells);
  const auto live = static_cast<std::size_t>(
      std::ranges::find_if(row.cells, [](Residue cell) { return cell != 0; }) - row.cells.begin());
  const std::size_t first = std::min(live - std::min(live, shown / 2), count - shown);
  // A value travels one cell a step, so cells beyond this margin cannot reach the window in time.
  const std::size_t margin = std::min(first, most_steps);
  Instance nearby{.modulus = row.modulus,
                  .rule = row.rule,
                  .steps = 1,
                  .cells = slice(row.cells, first - margin,
                                 margin + std::min(count - first, shown + most_steps))};
  History history{.first_cell = first, .snapshots = {}};
  for (std::uint64_t time = 0; time < std::min<std::uint64_t>(row.steps, most_steps); ++time) {
    history.snapshots.push_back({.time = time, .cells = slice(nearby.cells, margin, shown)});
    nearby.cells = solve(nearby).cells;
  }
  history.snapshots.push_back({.time = row.steps,
                               .cells = slice(solution.cells, first, shown),
                               .after_gap = row.steps > most_steps});
  return history;
}

}  // namespace quod::automaton
