#include "search/path_count/path_count.hpp"

#include <gmpxx.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

#include "core/solving/cells.hpp"
#include "core/solving/random.hpp"
#include "search/path_count/sweep.hpp"

namespace quod::path_count {
namespace {

Task rectangle(int rows, int columns, bool cycle = false) {
  return {.open = Grid<std::uint8_t>{rows, columns, 1}, .cycle = cycle};
}

Task corner_to_corner(int rows, int columns) {
  Task task = rectangle(rows, columns);
  task.from = Cell{0, 0};
  task.to = Cell{rows - 1, columns - 1};
  return task;
}

std::vector<Cell> open_cells(const Task& task) {
  std::vector<Cell> cells;
  for_each_cell(task.open, [&](Cell cell) {
    if (task.open[cell] != 0) {
      cells.push_back(cell);
    }
  });
  return cells;
}

bool solves(const Path& path, const Task& task) {
  Path sorted = path;
  std::ranges::sort(sorted);
  const auto apart = [](Cell cell, Cell next) { return !share_a_side(cell, next); };
  return sorted == open_cells(task) && std::ranges::adjacent_find(path, apart) == path.end() &&
         task.from.value_or(path.front()) == path.front() &&
         task.to.value_or(path.back()) == path.back() &&
         (!task.cycle || (path.size() >= 4 && share_a_side(path.front(), path.back())));
}

/// The same for every way of writing down one solution.
Path normal_form(Path path, bool cycle) {
  if (cycle) {
    std::ranges::rotate(path, std::ranges::min_element(path));
  }
  Path reversed = path;
  std::reverse(reversed.begin() + (cycle ? 1 : 0), reversed.end());
  return std::min(path, reversed);
}

/// Tries every self-avoiding walk from `start`.
void enumerate_from(Cell start, const Task& task, std::set<Path>& solutions) {
  const std::size_t cells = open_cells(task).size();
  Grid<std::uint8_t> unvisited = task.open;
  Path path;
  std::vector<std::size_t> sides_tried;
  const auto enter = [&](Cell cell) {
    unvisited[cell] = 0;
    path.push_back(cell);
    sides_tried.push_back(0);
    if (path.size() == cells && solves(path, task)) {
      solutions.insert(normal_form(path, task.cycle));
    }
  };
  enter(start);
  while (!path.empty()) {
    if (sides_tried.back() == 4) {
      unvisited[path.back()] = 1;
      path.pop_back();
      sides_tried.pop_back();
    } else if (const Cell next = neighbours(path.back())[sides_tried.back()++];
               unvisited.contains(next) && unvisited[next] != 0) {
      enter(next);
    }
  }
}

std::size_t count_by_enumeration(const Task& task) {
  std::set<Path> solutions;
  for (const Cell cell : open_cells(task)) {
    if (task.from.value_or(cell) == cell) {
      enumerate_from(cell, task, solutions);
    }
  }
  return solutions.size();
}

void expect_some_paths(const Task& task, std::size_t most, std::size_t expected) {
  const std::vector<Path> paths = some_paths(task, most, {});
  std::set<Path> distinct;
  for (const Path& path : paths) {
    EXPECT_TRUE(solves(path, task));
    distinct.insert(normal_form(path, task.cycle));
  }
  EXPECT_EQ(paths.size(), expected);
  EXPECT_EQ(distinct.size(), expected);
}

Task random_task(Random& random) {
  const int rows = random.between(1, 6);
  Task task = rectangle(rows, random.between(1, std::min(7, 20 / rows)), random.one_in(4));
  const int hole_percent = random.pick({0, 10, 20, 40});
  for_each_cell(task.open,
                [&](Cell cell) { task.open[cell] = random.percent(hole_percent) ? 0 : 1; });
  const std::vector<Cell> cells = open_cells(task);
  if (!cells.empty() && random.one_in(2)) {
    task.from = random.pick(cells);
  }
  if (!cells.empty() && !task.cycle && random.one_in(2)) {
    task.to = random.pick(cells);
  }
  return task;
}

TEST(PathCount, AgreesWithEnumerationUnderEveryOption) {
  Random random{1};
  std::set<std::array<bool, 3>> solved_options;
  for (int trial = 0; trial < 1200; ++trial) {
    SCOPED_TRACE(trial);
    const Task task = random_task(random);
    const std::size_t count = count_by_enumeration(task);
    ASSERT_EQ(count_paths(task, {}), std::to_string(count));
    for (const std::size_t most : {1U, 2U}) {
      expect_some_paths(task, most, std::min(most, count));
    }
    if (count > 1) {
      solved_options.insert({task.from.has_value(), task.to.has_value(), task.cycle});
    }
  }
  EXPECT_EQ(solved_options.size(), 6U);
}

TEST(PathCount, TinyBoards) {
  EXPECT_EQ(count_paths(rectangle(0, 0), {}), "0");
  EXPECT_EQ(count_paths(corner_to_corner(1, 1), {}), "1");
  EXPECT_EQ(count_paths(rectangle(1, 1, true), {}), "0");
  EXPECT_EQ(count_paths(rectangle(1, 2, true), {}), "0");
  Task same_ends = corner_to_corner(3, 3);
  same_ends.to = same_ends.from;
  EXPECT_EQ(count_paths(same_ends, {}), "0");
}

TEST(PathCount, TotalsOverAllFourByFourBoards) {
  int paths = 0;
  int cycles = 0;
  for (int mask = 1; mask < 1 << 16; ++mask) {
    Task task = rectangle(4, 4);
    for_each_cell(task.open, [&](Cell cell) {
      task.open[cell] = static_cast<std::uint8_t>((mask >> ((4 * cell.row) + cell.column)) & 1);
    });
    paths += std::stoi(count_paths(task, {}));
    task.cycle = true;
    cycles += std::stoi(count_paths(task, {}));
  }
  EXPECT_EQ(paths, 14264);
  EXPECT_EQ(cycles, 213);
}

// OEIS A120443, A003763 and A001184.
TEST(PathCount, PublishedCountsOfSquares) {
  int side = 0;
  for (const auto* count : {"1", "4", "20", "276", "4324", "229348", "13535280", "3023313284"}) {
    ++side;
    EXPECT_EQ(count_paths(rectangle(side, side), {}), count);
  }
  EXPECT_EQ(count_paths(rectangle(6, 6, true), {}), "1072");
  EXPECT_EQ(count_paths(rectangle(8, 8, true), {}), "4638576");
  EXPECT_EQ(count_paths(corner_to_corner(5, 5), {}), "104");
  EXPECT_EQ(count_paths(corner_to_corner(7, 7), {}), "111712");
}

// OEIS A006864, the cycles of a 4 x n board.
TEST(PathCount, HugeCountsFollowTheirRecurrence) {
  std::vector<mpz_class> cycles{0, 0, 1, 2, 6};
  for (std::size_t length = 5; length <= 1000; ++length) {
    const mpz_class next = (2 * cycles[length - 1]) + (2 * cycles[length - 2]) -
                           (2 * cycles[length - 3]) + cycles[length - 4];
    cycles.push_back(next);
  }
  for (const int length : {42, 49, 50, 97, 98, 150, 1000}) {
    EXPECT_EQ(count_paths(rectangle(4, length, true), {}), cycles[length].get_str());
  }
}

TEST(PathCount, RecoversPathsOfALongBoardInLittleMemory) {
  const Task task = rectangle(5, 1000);
  expect_some_paths(task, 2, 2);
  EXPECT_EQ(some_paths(task, 2, {.memory_bytes = 1U << 19U}).size(), 2U);
}

TEST(PathCount, OnlyTheBoundingBoxHasToBeNarrow) {
  Task ring = rectangle(50, 50, true);
  for_each_cell(ring.open, [&](Cell cell) {
    const bool inside = Window{{10, 10}, {39, 39}}.contains(cell);
    ring.open[cell] = inside && !Window{{11, 11}, {38, 38}}.contains(cell) ? 1 : 0;
  });
  EXPECT_EQ(count_paths(ring, {}), "1");
  ring.cycle = false;
  EXPECT_EQ(count_paths(ring, {}), "116");  // Any one edge may be left out.
  EXPECT_THROW((void)count_paths(rectangle(31, 31), {}), OutOfBudget);
}

struct WholeSweep {
  std::string count;
  std::size_t widest_layer = 0;
};

WholeSweep sweep_without_shards(const Task& task) {
  const Budget unlimited;
  Meter meter{unlimited};
  const Plan plan = make_plan(task, meter);
  Sweeper sweeper{plan, meter};
  Layer layer = Layer::start(meter);
  WholeSweep sweep;
  for (std::size_t position = 0; position < plan.steps.size(); ++position) {
    sweeper.advance(layer, position);
    sweep.widest_layer = std::max(sweep.widest_layer, layer.size);
  }
  mpz_class count;
  mpz_import(count.get_mpz_t(), layer.size * layer.limbs, -1, sizeof(Limb), 0, 0,
             layer.records.data() + 1);
  sweep.count = count.get_str();
  return sweep;
}

TEST(PathCount, ShardsCountTheSameOnAnyNumberOfThreads) {
  // The counts outgrow a limb while in shards; the neck makes the layer small, then large again.
  Task necked = rectangle(17, 10);
  for (int column = 2; column < 10; ++column) {
    necked.open[{11, column}] = 0;
  }
  Task holed = rectangle(11, 11);
  holed.from = Cell{5, 5};
  for (const Cell hole : {Cell{0, 4}, Cell{3, 3}, Cell{4, 7}, Cell{9, 6}, Cell{8, 6}, Cell{6, 1}}) {
    holed.open[hole] = 0;
  }
  for (const Task& task : {necked, holed}) {
    const WholeSweep plain = sweep_without_shards(task);
    ASSERT_GE(plain.widest_layer, least_sharded_layer);
    ASSERT_NE(plain.count, "0");
    for (const unsigned threads : {1U, 2U, 3U, 8U}) {
      EXPECT_EQ(count_paths(task, {.threads = threads}), plain.count) << threads;
    }
  }
}

TEST(PathCount, ShardsKeepToTheBudgetAndReportOnTheCallingThread) {
  const Task task = rectangle(16, 16);
  EXPECT_THROW((void)count_paths(task, {.memory_bytes = 8U << 20U, .threads = 3}), OutOfBudget);
  std::atomic<bool> cancelled{false};
  int reports = 0;
  const auto cancel_at_second = [&, caller = std::this_thread::get_id()](std::string_view) {
    EXPECT_EQ(std::this_thread::get_id(), caller);
    cancelled = ++reports >= 2;
  };
  EXPECT_THROW((void)count_paths(
                   task, {.cancelled = &cancelled, .threads = 3, .on_progress = cancel_at_second}),
               OutOfBudget);
}

TEST(PathCount, KeepsToItsBudget) {
  const Task task = rectangle(12, 12);
  for (const Budget& budget :
       {Budget{.deadline = std::chrono::steady_clock::now()}, Budget{.memory_bytes = 100'000}}) {
    EXPECT_THROW((void)count_paths(task, budget), OutOfBudget);
    EXPECT_THROW((void)some_paths(task, 1, budget), OutOfBudget);
  }
}

TEST(PathCount, ReportsProgressAndCanBeCancelledMidway) {
  std::atomic<bool> cancelled{false};
  std::string news;
  const Budget budget{.cancelled = &cancelled, .on_progress = [&](std::string_view line) {
                        news = line;
                        cancelled = true;
                      }};
  EXPECT_THROW((void)count_paths(rectangle(10, 10), budget), OutOfBudget);
  EXPECT_NE(news.find("of 100"), std::string::npos);
}

}  // namespace
}  // namespace quod::path_count
