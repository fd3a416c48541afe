#include "search/path_count/plan.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "core/solving/cells.hpp"

namespace quod::path_count {
namespace {

std::size_t colour_of(Cell cell) {
  return static_cast<std::size_t>((cell.row ^ cell.column) & 1);
}

struct BoardSummary {
  Window box;
  std::size_t cells = 0;
  std::int64_t surplus = 0;  // The sum of the open cells' signs.
};

BoardSummary summary_of(const Grid<std::uint8_t>& open, Meter& meter) {
  BoardSummary summary{.box = {.first = {open.rows(), open.columns()}, .last = {}}};
  for_each_cell(open, [&](Cell cell) {
    meter.tick(1);
    if (open[cell] != 0) {
      auto& [first, last] = summary.box;
      first = {std::min(first.row, cell.row), std::min(first.column, cell.column)};
      last = {std::max(last.row, cell.row), std::max(last.column, cell.column)};
      ++summary.cells;
      summary.surplus += colour_sign(cell);
    }
  });
  return summary;
}

using FlagsByColour = std::array<State, 2>;

/// The flags open to ends that are not fixed, or nothing if no ends will do. Colours alternate
/// along a path, so the signs of its two ends add up to twice the surplus.
std::optional<FlagsByColour> free_end_flags(const Task& task, std::int64_t surplus) {
  std::int64_t wanted = 2 * surplus;
  State flags = task.cycle ? 0 : both_ends;
  if (!task.cycle && task.from) {
    wanted -= colour_sign(*task.from);
    flags ^= first_end;
  }
  if (!task.cycle && task.to) {
    wanted -= colour_sign(*task.to);
    flags ^= second_end;
  }
  const int free_ends = std::popcount(flags);
  if (wanted == free_ends) {
    return FlagsByColour{flags, 0};
  }
  if (wanted == -free_ends) {
    return FlagsByColour{0, flags};
  }
  if (wanted == 0) {
    return FlagsByColour{first_end, second_end};
  }
  return std::nullopt;
}

Step step_at(Cell cell, const Task& task, const Plan& plan, const FlagsByColour& flags) {
  const auto is_open = [&](Cell other) {
    return task.open.contains(other) && task.open[other] != 0;
  };
  Step step{.end_flags = flags[colour_of(cell)],
            .open_below = is_open(plan.below(cell)),
            .open_right = is_open(plan.right_of(cell))};
  if (!task.cycle && (cell == task.from || cell == task.to)) {
    step.may_pass = false;
    step.end_flags = cell == task.from ? first_end : second_end;
  }
  return step;
}

}  // namespace

Plan make_plan(const Task& task, Meter& meter) {
  Plan plan{.steps = MeteredArray<Step>{meter}, .cells = MeteredArray<Cell>{meter}};
  const auto [box, cells, surplus] = summary_of(task.open, meter);
  const auto flags = free_end_flags(task, surplus);
  if (cells == 0 || !flags || (task.from && task.from == task.to)) {
    return plan;
  }
  const int rows = box.last.row - box.first.row + 1;
  const int columns = box.last.column - box.first.column + 1;
  const int width = std::min(rows, columns);
  if (width > widest_frontier) {
    throw OutOfBudget{"gave up: the board is too wide to sweep (its shorter side is " +
                      std::to_string(width) + ", over " + std::to_string(widest_frontier) + ")"};
  }
  plan.width = width;
  plan.transposed = columns > rows;
  plan.steps.reset(cells);
  plan.cells.reset(cells);

  std::size_t count = 0;
  Cell row_start = box.first;
  for (; box.contains(row_start); row_start = plan.below(row_start)) {
    meter.tick(width);
    const std::size_t earlier = count;
    Cell cell = row_start;
    for (int column = 0; column < width; ++column, cell = plan.right_of(cell)) {
      if (task.open[cell] == 0) {
        continue;
      }
      plan.cells[count] = cell;
      plan.steps[count] = step_at(cell, task, plan, *flags);
      plan.steps[count].shift = static_cast<std::uint8_t>(2 * column);
      if (count > 0) {
        plan.steps[count - 1].next_shift = plan.steps[count].shift;
        plan.steps[count - 1].ends_row = count == earlier;
      }
      ++count;
    }
  }
  plan.steps[cells - 1].completes_cycle = task.cycle;
  plan.steps[cells - 1].completes_path = !task.cycle;
  return plan;
}

}  // namespace quod::path_count
