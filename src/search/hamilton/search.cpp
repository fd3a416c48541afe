#include "search/hamilton/search.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

#include "core/text/text.hpp"
#include "search/hamilton/cover.hpp"
#include "search/hamilton/end_windows.hpp"
#include "search/hamilton/formula.hpp"
#include "search/hamilton/repair.hpp"
#include "search/path_count/path_count.hpp"

namespace quod::hamilton {
namespace {

// The constants in this file affect speed and which path is found.

/// A larger window shows more areas that need an end, but its SAT problem takes longer.
constexpr int window_radius = 6;

std::vector<Vertex> every_cell(const Graph& graph, const Budget& budget) {
  constexpr std::uint64_t formula_bytes_per_cell = 2000;  // An estimate, with CaDiCaL's tables.
  std::vector<Vertex> cells(static_cast<std::size_t>(graph.cells()));
  require_memory(budget, cells.size() * formula_bytes_per_cell);
  std::iota(cells.begin(), cells.end(), 0);
  return cells;
}

/// Repeats local repair with a rising step limit. Where it keeps failing, tests whether that area
/// must hold an end of the path.
class RepairSweeps {
 public:
  RepairSweeps(const Graph& graph, Cover& cover, const Budget& budget)
      : repair_{graph, cover, budget}, end_windows_{graph, budget} {}

  [[nodiscard]] const Repair& repair() const { return repair_; }
  [[nodiscard]] const EndWindowList& end_windows() const { return end_windows_; }

  void examine(Cell spot, int radius) {
    if (const std::optional<EndWindow> end_window = end_windows_.examine(spot, radius)) {
      repair_.note_end_window(*end_window);
    }
  }

  void sweep() {
    const std::vector<Cell> spots = repair_.sweep(step_limit_);
    repair_.extend_ends();
    ++sweeps_;
    step_limit_ =
        step_limit_ < most_step_limit ? step_limit_ + (step_limit_ / 2) : restart_step_limit;
    // While many spots remain, most of them are likely to need only a higher step limit.
    if (sweeps_ < first_examined_sweep ||
        std::ssize(spots) > spots_per_squared_sweep * sweeps_ * sweeps_) {
      return;
    }
    for (const Cell spot : spots) {
      examine(spot,
              sweeps_ >= first_wide_sweep && sweeps_ % 2 == 0 ? 2 * window_radius : window_radius);
    }
  }

 private:
  // The limit rises by half in each sweep, and drops after it passes the most. A low limit clears
  // the easy spots cheaply; hard spots need a high one.
  static constexpr int first_step_limit = 20;
  static constexpr int most_step_limit = 1500;
  static constexpr int restart_step_limit = 100;
  // Examining a spot costs SAT calls, but ends hopeless repairs. It waits until few spots are left.
  static constexpr int first_examined_sweep = 2;
  static constexpr int spots_per_squared_sweep = 4;
  /// From here on, every second sweep uses windows of twice the radius.
  static constexpr int first_wide_sweep = 8;

  Repair repair_;
  EndWindowList end_windows_;
  int sweeps_ = 0;
  int step_limit_ = first_step_limit;
};

/// How much work repair gets before SAT is tried on the whole graph. SAT always ends, but is slow
/// and needs much memory, so a large graph waits longer.
std::uint64_t work_before_formula(const Graph& graph) {
  constexpr Vertex most_cells_when_small = 30'000;
  constexpr std::uint64_t work_per_cell_when_small = 100;
  constexpr std::uint64_t work_per_cell_when_large = 5000;
  return static_cast<std::uint64_t>(graph.cells()) * (graph.cells() <= most_cells_when_small
                                                          ? work_per_cell_when_small
                                                          : work_per_cell_when_large);
}

/// The graph as a task for the frontier method, if it is narrow enough for that to be quick.
std::optional<Task> narrow_task(const Graph& graph) {
  constexpr int widest = 8;  // Its time is exponential in the width.
  const Part& part = graph.part();
  const auto [leftmost, rightmost] = std::ranges::minmax(part.cells, {}, &Cell::column);
  const Cell last{part.cells.back().row, rightmost.column};
  if (std::min(last.row - part.cells.front().row, last.column - leftmost.column) >= widest) {
    return std::nullopt;
  }
  Task task{.open = {last.row + 1, last.column + 1},
            .from = part.from,
            .to = part.to,
            .cycle = part.cycle};
  for (const Cell cell : part.cells) {
    task.open[cell] = 1;
  }
  return task;
}

bool have_the_same_edges(const Graph& graph, const Cover& first, const Cover& second) {
  for (Vertex cell = 0; cell < graph.cells(); ++cell) {
    for (const Vertex mate : first.mates(cell)) {
      if (!graph.is_terminal(mate) && !second.links(cell, mate)) {
        return false;
      }
    }
  }
  return true;
}

}  // namespace

std::optional<Cover> find_loop(const Graph& graph, const Budget& budget) {
  if (!graph.colours_fit()) {
    return std::nullopt;
  }
  auto [cover, crowded] = match(graph, budget);
  if (!crowded.empty()) {
    return std::nullopt;
  }
  if (join_at_squares(graph, cover, budget).count == 1) {
    return std::move(cover);
  }
  if (!may_be_joined(graph, cover, budget)) {
    return std::nullopt;
  }
  RepairSweeps sweeps{graph, cover, budget};
  std::optional<Formula> formula;
  std::size_t windows_known = 0;
  for (sweeps.sweep(); !sweeps.repair().is_done();) {
    if (budget.on_progress) {
      budget.on_progress(concat(counted(sweeps.repair().strays(), "stray loop"), " left to join"));
    }
    if (sweeps.end_windows().rule_out_a_solution()) {
      return std::nullopt;
    }
    const std::uint64_t before = sweeps.repair().work();
    sweeps.sweep();
    if (sweeps.repair().is_done() || before < work_before_formula(graph)) {
      continue;
    }
    if (const std::optional<Task> task = formula ? std::nullopt : narrow_task(graph)) {
      const std::vector<Path> paths = path_count::some_paths(*task, 1, budget);
      return paths.empty() ? std::nullopt : std::optional{cover_of(graph, paths.front())};
    }
    if (!formula) {
      formula.emplace(graph, every_cell(graph, budget), budget);
    }
    for (; windows_known < sweeps.end_windows().end_windows().size(); ++windows_known) {
      formula->confine_an_end_to(
          graph.inside(sweeps.end_windows().end_windows()[windows_known].window));
    }
    formula->prefer(cover);
    Cover found{graph};
    // SAT gets twice the work of the last sweep and an eighth of all earlier work, so its share
    // grows.
    const std::uint64_t effort = (2 * (sweeps.repair().work() - before)) + (before / 8);
    const sat::Outcome outcome = formula->complete(found, effort);
    if (outcome != sat::Outcome::undecided) {
      return outcome == sat::Outcome::satisfied ? std::optional{std::move(found)} : std::nullopt;
    }
  }
  return std::move(cover);
}

std::optional<Cover> find_nearby_loop(const Graph& graph, const Cover& known,
                                      const Budget& budget) {
  // More of either avoids the exact search more often, but is wasted if the solution is unique.
  constexpr int step_limit = 30;
  constexpr int most_tries = 400;
  Cover cover = known;
  Repair repair{graph, cover, budget};
  for (int tries = 0; tries < std::min(graph.cells(), most_tries); ++tries) {
    if (repair.perturb()) {
      repair.sweep(step_limit);
      if (repair.is_done() && !have_the_same_edges(graph, cover, known)) {
        return cover;
      }
    }
  }
  return std::nullopt;
}

std::optional<Cover> find_other_loop(const Graph& graph, const Cover& known, const Budget& budget) {
  Formula formula{graph, every_cell(graph, budget), budget};
  formula.forbid(known);
  formula.prefer(known);
  Cover found{graph};
  sat::Outcome outcome = sat::Outcome::undecided;
  while (outcome == sat::Outcome::undecided) {
    outcome = formula.complete(found, std::numeric_limits<std::uint64_t>::max());
  }
  return outcome == sat::Outcome::satisfied ? std::optional{std::move(found)} : std::nullopt;
}

Obstruction obstruction_of(const Graph& graph, const Budget& budget) {
  constexpr int most_sweeps = 10;  // More would find a witness more often, but give up later.
  Obstruction found;
  if (!graph.colours_fit() || graph.cells() <= 2) {
    return found;
  }
  auto [cover, crowded] = match(graph, budget);
  if (!crowded.empty()) {
    std::ranges::sort(crowded);
    for (const Vertex vertex : crowded) {
      if (!graph.is_terminal(vertex)) {
        found.crowded.push_back(graph.cell(vertex));
      }
    }
    return found;
  }
  join_at_squares(graph, cover, budget);
  RepairSweeps sweeps{graph, cover, budget};
  for (int sweep = 0; sweep < most_sweeps && found.windows.empty() && !sweeps.repair().is_done();
       ++sweep) {
    sweeps.sweep();
    // A window that already holds an end has no stray loop, so the sweep does not report it.
    for (int end = 0; end < graph.terminals(); ++end) {
      sweeps.examine(graph.cell(cover.mates(graph.terminal(end))[1]), window_radius);
    }
    found.windows = sweeps.end_windows().too_many_windows();
  }
  return found;
}

}  // namespace quod::hamilton
