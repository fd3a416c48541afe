#include "search/hamilton/search.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

#include "core/text/text.hpp"
#include "search/hamilton/cover.hpp"
#include "search/hamilton/formula.hpp"
#include "search/hamilton/repair.hpp"
#include "search/hamilton/traps.hpp"
#include "search/path_count/frontier.hpp"

namespace quod::hamilton {
namespace {

constexpr int window_radius = 6;

std::vector<Vertex> every_cell(const Graph& graph, const Budget& budget) {
  constexpr std::size_t formula_bytes_per_cell = 2000;
  std::vector<Vertex> cells(static_cast<std::size_t>(graph.cells()));
  require_memory(budget, cells.size() * formula_bytes_per_cell);
  std::iota(cells.begin(), cells.end(), 0);
  return cells;
}

/// Sweeps of repair with growing patience. The spots that resist are examined for traps.
class Siege {
 public:
  Siege(const Graph& graph, Cover& cover, const Budget& budget)
      : repair_{graph, cover, budget}, traps_{graph, budget} {}

  [[nodiscard]] const Repair& repair() const { return repair_; }
  [[nodiscard]] const TrapList& traps() const { return traps_; }

  void examine(Cell spot, int radius) {
    if (const std::optional<Trap> trap = traps_.examine(spot, radius)) {
      repair_.note_trap(*trap);
    }
  }

  void sweep() {
    const std::vector<Cell> spots = repair_.sweep(patience_);
    ++sweeps_;
    patience_ = patience_ < most_patience ? patience_ + (patience_ / 2) : 5 * first_patience;
    // While many spots remain, most of them are only in want of more patience.
    if (sweeps_ < 2 || std::ssize(spots) > 4 * sweeps_ * sweeps_) {
      return;
    }
    for (const Cell spot : spots) {
      examine(spot,
              sweeps_ >= first_wide_sweep && sweeps_ % 2 == 0 ? 2 * window_radius : window_radius);
    }
  }

 private:
  static constexpr int first_patience = 20;
  static constexpr int most_patience = 1500;
  static constexpr int first_wide_sweep = 8;

  Repair repair_;
  TrapList traps_;
  int sweeps_ = 0;
  int patience_ = first_patience;
};

/// How much repair must have been tried in vain before the whole graph becomes a formula.
std::uint64_t work_before_formula(const Graph& graph) {
  constexpr Vertex largest_affordable = 30'000;
  return static_cast<std::uint64_t>(graph.cells()) *
         (graph.cells() <= largest_affordable ? 100 : 5000);
}

/// The graph as a task for the frontier method, if it is narrow enough for that to be quick.
std::optional<Task> narrow_task(const Graph& graph) {
  constexpr int widest = 8;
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
  Siege siege{graph, cover, budget};
  std::optional<Formula> formula;
  std::size_t traps_known = 0;
  for (siege.sweep(); !siege.repair().is_done();) {
    if (budget.on_progress) {
      budget.on_progress(concat(counted(siege.repair().strays(), "stray loop"), " left to join"));
    }
    if (siege.traps().rule_out_a_solution()) {
      return std::nullopt;
    }
    const std::uint64_t before = siege.repair().work();
    siege.sweep();
    if (siege.repair().is_done() || before < work_before_formula(graph)) {
      continue;
    }
    if (const std::optional<Task> task = formula ? std::nullopt : narrow_task(graph)) {
      const std::vector<Path> paths = frontier::some_paths(*task, 1, budget);
      return paths.empty() ? std::nullopt : std::optional{cover_of(graph, paths.front())};
    }
    if (!formula) {
      formula.emplace(graph, every_cell(graph, budget), budget);
    }
    for (; traps_known < siege.traps().traps().size(); ++traps_known) {
      formula->confine_an_end_to(graph.inside(siege.traps().traps()[traps_known].window));
    }
    formula->prefer(cover);
    Cover found{graph};
    const sat::Outcome outcome =
        formula->complete(found, (2 * (siege.repair().work() - before)) + (before / 8));
    if (outcome != sat::Outcome::undecided) {
      return outcome == sat::Outcome::satisfied ? std::optional{std::move(found)} : std::nullopt;
    }
  }
  return std::move(cover);
}

std::optional<Cover> find_nearby_loop(const Graph& graph, const Cover& known,
                                      const Budget& budget) {
  constexpr int patience = 30;
  Cover cover = known;
  Repair repair{graph, cover, budget};
  for (int tries = 0; tries < std::min(graph.cells(), 400); ++tries) {
    if (repair.disturb()) {
      repair.sweep(patience);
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

Impasse impasse_of(const Graph& graph, const Budget& budget) {
  constexpr int most_sweeps = 10;
  Impasse impasse;
  if (!graph.colours_fit() || graph.cells() <= 2) {
    return impasse;
  }
  auto [cover, crowded] = match(graph, budget);
  if (!crowded.empty()) {
    std::ranges::sort(crowded);
    for (const Vertex vertex : crowded) {
      if (!graph.is_terminal(vertex)) {
        impasse.crowded.push_back(graph.cell(vertex));
      }
    }
    return impasse;
  }
  join_at_squares(graph, cover, budget);
  Siege siege{graph, cover, budget};
  for (int sweep = 0; sweep < most_sweeps && impasse.windows.empty() && !siege.repair().is_done();
       ++sweep) {
    siege.sweep();
    // An end that sits in a trap hides it, by leaving no stray loop there.
    for (int end = 0; end < graph.terminals(); ++end) {
      siege.examine(graph.cell(cover.mates(graph.terminal(end))[1]), window_radius);
    }
    impasse.windows = siege.traps().too_many_windows();
  }
  return impasse;
}

}  // namespace quod::hamilton
