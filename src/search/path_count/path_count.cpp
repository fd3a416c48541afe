#include "search/path_count/path_count.hpp"

#include <gmpxx.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>

#include "core/solving/cells.hpp"
#include "search/path_count/meter.hpp"
#include "search/path_count/plan.hpp"
#include "search/path_count/sweep.hpp"

namespace quod::path_count {
namespace {

/// The one path that has no edge, and so never shows on a frontier.
std::optional<Cell> lone_cell_path(const Task& task) {
  const auto is_open = [](std::uint8_t value) { return value != 0; };
  const auto values = task.open.values();
  if (task.cycle || std::ranges::count_if(values, is_open) != 1) {
    return std::nullopt;
  }
  const auto index = std::ranges::find_if(values, is_open) - values.begin();
  return Cell{static_cast<int>(index / task.open.columns()),
              static_cast<int>(index % task.open.columns())};
}

std::string decimal(std::span<const Limb> limbs) {
  mpz_class number;
  mpz_import(number.get_mpz_t(), limbs.size(), -1, sizeof(Limb), 0, 0, limbs.data());
  return number.get_str();
}

/// The edges of one solution, to be looked up by cell.
class Edges {
 public:
  Edges(const Plan& plan, const MeteredArray<Exits>& exits) : plan_{&plan}, exits_{&exits} {}

  /// The cell must be open, and the other one beside it.
  [[nodiscard]] bool join(Cell cell, Cell other) const {
    const auto [earlier, later] = std::minmax(cell, other);
    const std::span cells{plan_->cells.data(), plan_->cells.size()};
    const auto swept = [&](Cell any) {
      return plan_->transposed ? Cell{any.column, any.row} : any;
    };
    const auto place = std::ranges::lower_bound(cells, swept(earlier), {}, swept);
    if (place == cells.end() || *place != earlier) {
      return false;
    }
    const Exits exits = (*exits_)[place - cells.begin()];
    return later == plan_->below(earlier) ? exits.down : exits.right;
  }

  [[nodiscard]] bool is_end(Cell cell) const {
    const auto joined = [&](Cell other) { return join(cell, other); };
    return std::ranges::count_if(neighbours(cell), joined) == 1;
  }

 private:
  const Plan* plan_;
  const MeteredArray<Exits>* exits_;
};

/// Roughly what it costs to look up the edges at a cell.
constexpr std::uint64_t ticks_per_cell = 32;

Cell start_of(const Task& task, const Plan& plan, const Edges& edges, Meter& meter) {
  if (task.from || task.cycle) {
    return task.from.value_or(plan.cells[0]);
  }
  std::size_t position = 0;
  while (plan.cells[position] == task.to || !edges.is_end(plan.cells[position])) {
    meter.tick(ticks_per_cell);
    ++position;
  }
  return plan.cells[position];
}

Path walk(const Task& task, const Plan& plan, const Edges& edges, Meter& meter) {
  meter.acquire(std::uint64_t{plan.cells.size()} * sizeof(Cell));
  Path path;
  path.reserve(plan.cells.size());
  path.push_back(start_of(task, plan, edges, meter));
  for (Cell previous = path.back(); path.size() < plan.cells.size();) {
    meter.tick(ticks_per_cell);
    const Cell cell = path.back();
    const auto around = neighbours(cell);
    path.push_back(*std::ranges::find_if(
        around, [&](Cell other) { return other != previous && edges.join(cell, other); }));
    previous = cell;
  }
  return path;
}

}  // namespace

std::string count_paths(const Task& task, const Budget& budget) {
  Meter meter{budget};
  if (lone_cell_path(task)) {
    return "1";
  }
  const Plan plan = make_plan(task, meter);
  if (plan.steps.size() == 0) {
    return "0";
  }
  Sweeper sweeper{plan, meter};
  Layer layer = Layer::start(meter);
  for (std::size_t position = 0; position < plan.steps.size() && layer.size > 0; ++position) {
    if (layer.size >= least_sharded_layer) {
      position = advance_in_shards(layer, position, plan, meter);
    }
    sweeper.advance(layer, position);
  }
  return layer.size == 0 ? "0" : decimal(layer.count(0));
}

std::vector<Path> some_paths(const Task& task, std::size_t most, const Budget& budget) {
  Meter meter{budget};
  if (const auto cell = lone_cell_path(task)) {
    return {Path{*cell}};
  }
  const Plan plan = make_plan(task, meter);
  if (plan.steps.size() == 0) {
    return {};
  }
  const auto solutions = trace_solutions(plan, most, meter);
  std::vector<Path> paths;
  paths.reserve(solutions.size());
  for (const auto& exits : solutions) {
    paths.push_back(walk(task, plan, Edges{plan, exits}, meter));
  }
  return paths;
}

}  // namespace quod::path_count
