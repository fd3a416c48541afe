// The engine's steps one by one, and the whole against plain enumeration.
#include "search/hamilton/hamilton.hpp"

#include <gmock/gmock.h>

#include <set>

#include "core/solving/cells.hpp"
#include "search/hamilton/cover.hpp"
#include "search/hamilton/end_windows.hpp"
#include "search/hamilton/formula.hpp"
#include "search/hamilton/graph.hpp"
#include "search/hamilton/repair.hpp"
#include "support/problems.hpp"

namespace quod::hamilton {
namespace {

const Budget unlimited;

Task task_from(const std::vector<std::string_view>& rows) {
  Task task{.open = {static_cast<int>(rows.size()), static_cast<int>(rows[0].size())}};
  for_each_cell(task.open,
                [&](Cell cell) { task.open[cell] = rows[cell.row][cell.column] == '#'; });
  return task;
}

Graph graph_from(const Task& task) {
  Part part{.cells = {}, .from = task.from, .to = task.to, .cycle = task.cycle};
  for_each_cell(task.open, [&](Cell cell) {
    if (task.open[cell] != 0) {
      part.cells.push_back(cell);
    }
  });
  return Graph{part};
}

Task random_task(Random& random, int side, int hole_percent) {
  Task task{.open = {random.between(1, side), random.between(2, side)}};
  for_each_cell(task.open, [&](Cell cell) { task.open[cell] = !random.percent(hole_percent); });
  task.cycle = random.one_in(4);
  const auto open_cell = [&] {
    const Cell cell{random.below(task.open.rows()), random.below(task.open.columns())};
    task.open[cell] = 1;
    return cell;
  };
  open_cell();
  task.from = !task.cycle && random.one_in(3) ? std::optional{open_cell()} : std::nullopt;
  task.to = !task.cycle && random.one_in(3) ? std::optional{open_cell()} : std::nullopt;
  return task;
}

bool solves(const Task& task, const Path& path) {
  Grid<std::uint8_t> unvisited = task.open;
  for (std::size_t step = 0; step < path.size(); ++step) {
    if (std::exchange(unvisited[path[step]], 0) == 0 ||
        (step > 0 && !share_a_side(path[step - 1], path[step]))) {
      return false;
    }
  }
  return std::ranges::count(unvisited.values(), 1) == 0 &&
         path.front() == task.from.value_or(path.front()) &&
         path.back() == task.to.value_or(path.back()) &&
         (!task.cycle || (path.size() >= 4 && share_a_side(path.front(), path.back())));
}

using EdgeSet = std::set<std::pair<Cell, Cell>>;

EdgeSet edges_of(const Task& task, const Path& path) {
  EdgeSet edges;
  for (std::size_t step = task.cycle ? 0 : 1; step < path.size(); ++step) {
    edges.insert(std::minmax(path[step], path[(step + path.size() - 1) % path.size()]));
  }
  return edges;
}

/// Stops at two solutions.
void extend_path(const Task& task, Grid<std::uint8_t>& unvisited, Path& path, Cell cell,
                 std::set<EdgeSet>& found) {
  if (found.size() > 1 || !unvisited.contains(cell) || unvisited[cell] == 0) {
    return;
  }
  unvisited[cell] = 0;
  path.push_back(cell);
  if (std::ranges::count(unvisited.values(), 1) == 0 && solves(task, path)) {
    found.insert(edges_of(task, path));
  }
  for (const Cell next : neighbours(cell)) {
    extend_path(task, unvisited, path, next, found);
  }
  path.pop_back();
  unvisited[cell] = 1;
}

std::size_t solutions_up_to_two(const Task& task) {
  Grid<std::uint8_t> unvisited = task.open;
  Path path;
  std::set<EdgeSet> found;
  for_each_cell(task.open, [&](Cell start) { extend_path(task, unvisited, path, start, found); });
  return found.size();
}

TEST(Hamilton, AgreesWithEnumerationOnExistenceAndUniqueness) {
  Random random{1};
  std::array<int, 3> seen{};
  for (int round = 0; round < 1500; ++round) {
    const Task task = random_task(random, 4, random.pick({5, 15, 30}));
    const std::size_t expected = solutions_up_to_two(task);
    ++seen[expected];
    const std::optional<Path> path = find_path(task, unlimited);
    ASSERT_EQ(path.has_value(), expected > 0) << round;
    if (!path) {
      continue;
    }
    ASSERT_TRUE(solves(task, *path)) << round;
    const std::optional<Path> other = find_other_path(task, *path, unlimited);
    ASSERT_EQ(other.has_value(), expected > 1) << round;
    ASSERT_TRUE(!other || (solves(task, *other) && edges_of(task, *other) != edges_of(task, *path)))
        << round;
  }
  EXPECT_THAT(seen, testing::Each(testing::Gt(100)));
}

TEST(Hamilton, LocalStepsAgreeWithTheFormulaAlone) {
  Random random{2};
  int solved = 0;
  for (int round = 0; round < 1500; ++round) {
    const Task task = random_task(random, 12, 8);
    const Graph graph = graph_from(task);
    if (graph.cells() < 5 || !graph.colours_fit()) {
      continue;
    }
    Cover found{graph};
    const sat::Outcome outcome =
        Formula{graph, graph.inside({{}, {12, 12}}), unlimited}.complete(found, 1'000'000'000);
    const std::optional<Path> path = find_path(task, unlimited);
    ASSERT_EQ(path.has_value(), outcome == sat::Outcome::satisfied) << round;
    ASSERT_TRUE(!path || solves(task, *path)) << round;
    solved += path ? 1 : 0;
  }
  EXPECT_GT(solved, 100);
}

// Its only cover by loops is a set of nested rings. The SAT model would pass the memory limit.
TEST(Hamilton, DiamondHasAPathButNoCycle) {
  constexpr int side = 80;
  Task task{.open = {side, side}};
  for_each_cell(task.open, [&](Cell cell) {
    task.open[cell] =
        std::abs((2 * cell.row) + 1 - side) + std::abs((2 * cell.column) + 1 - side) <= side;
  });
  const Budget small{.memory_bytes = 2'000'000};
  const std::optional<Path> path = find_path(task, small);
  EXPECT_TRUE(path && solves(task, *path));
  task.cycle = true;
  EXPECT_FALSE(find_path(task, small));
}

TEST(Hamilton, SplitsIntoAChainThatSuitsTheEnds) {
  Task task = task_from({"##...", "####.", "...##"});
  task.from = Cell{2, 4};
  const auto chain = split_at_cuts(graph_from(task), unlimited);
  ASSERT_EQ(chain->size(), 5U);
  EXPECT_EQ(chain->front().from, task.from);
  EXPECT_EQ(chain->back().from, (Cell{1, 1}));
  EXPECT_EQ(chain->back().cells.size(), 4U);
  task.from = Cell{1, 2};
  EXPECT_FALSE(split_at_cuts(graph_from(task), unlimited));
  EXPECT_FALSE(split_at_cuts(graph_from(task_from({"###", ".#."})), unlimited));
  EXPECT_FALSE(split_at_cuts(graph_from(task_from({"#.#"})), unlimited));
}

TEST(Hamilton, MatchingIsFullOrNamesACrowdedSet) {
  Random random{3};
  std::array<int, 2> seen{};
  for (int round = 0; round < 3000; ++round) {
    Task task = random_task(random, 10, 15);
    task = {.open = task.open, .cycle = true};
    const Graph graph = graph_from(task);
    if (!graph.colours_fit()) {
      continue;
    }
    const auto [cover, crowded] = match(graph, unlimited);
    ++seen[crowded.empty() ? 0 : 1];
    std::size_t supply = 0;
    for (Vertex cell = 0; cell < graph.cells(); ++cell) {
      ASSERT_TRUE(cover.is_full(cell) || !crowded.empty());
      supply += std::min<std::size_t>(
          2, std::ranges::count_if(graph.beside(cell), [&set = crowded](Vertex other) {
            return std::ranges::count(set, other) > 0;
          }));
    }
    ASSERT_TRUE(crowded.empty() || supply < 2 * crowded.size());
  }
  EXPECT_THAT(seen, testing::Each(testing::Gt(50)));
}

TEST(Hamilton, SquaresAloneJoinAFullRectangle) {
  const Graph graph = graph_from({.open = {20, 30, 1}, .cycle = true});
  Cover cover = match(graph, unlimited).cover;
  EXPECT_EQ(number_loops(graph, cover).count, 150);
  EXPECT_EQ(join_at_squares(graph, cover).count, 1);
}

TEST(Hamilton, TrackerForetellsWhatAFlipDoes) {
  const Graph graph = graph_from({.open = {10, 12, 1}});
  Cover cover = match(graph, unlimited).cover;
  Random random{4};
  LoopTracker tracker{graph, cover};
  RingFinder rings{graph, cover, random};
  int flips = 0;
  for (int round = 0; round < 3000; ++round) {
    const Vertex cell = random.below(graph.cells());
    const Vertex other = random.pick(graph.beside(cell));
    const Ring ring =
        other == nowhere || cover.links(cell, other) ? Ring{} : rings.through({cell, other}, 500);
    if (!ring.empty()) {
      const int foretold = tracker.count() + tracker.forecast(ring).more_loops;
      tracker.flip(ring);
      ASSERT_TRUE(cover.links(cell, other));
      ASSERT_EQ(number_loops(graph, cover).count, foretold);
      ASSERT_EQ(tracker.count(), foretold);
      rings.pin({cell, other});
      rings.keep_pins(10);
      ++flips;
    }
  }
  EXPECT_GT(flips, 500);
}

TEST(Hamilton, RepairJoinsAllTheLoopsOfAMatching) {
  const Task task =
      task_from({"########", "#.####.#", "########", "########", "#.####.#", "########"});
  const Graph graph = graph_from(task);
  Cover cover = match(graph, unlimited).cover;
  Repair repair{graph, cover, unlimited};
  ASSERT_FALSE(repair.is_done());
  EXPECT_THAT(repair.sweep(2000), testing::IsEmpty());
  EXPECT_EQ(number_loops(graph, cover).count, 1);
}

TEST(Hamilton, SweepMeetsEachOfItsFirstLoopsOnce) {
  Random random{5};
  std::size_t failed_spots = 0;
  for (int round = 0; round < 3000; ++round) {
    const Graph graph = graph_from({.open = random_task(random, 20, 10).open});
    if (!graph.colours_fit()) {
      continue;
    }
    if (auto [cover, crowded] = match(graph, unlimited); crowded.empty() && graph.cells() > 2) {
      const Vertex loops = join_at_squares(graph, cover).count;
      const std::size_t spots = Repair{graph, cover, unlimited}.sweep(45).size();
      ASSERT_LE(spots, static_cast<std::size_t>(loops)) << round;
      failed_spots += spots;
    }
  }
  EXPECT_GT(failed_spots, 0U);
}

TEST(Hamilton, EachSideRoomNeedsAnEndAndThreeAreTooMany) {
  const Graph graph = graph_from(task_from({"##....##....##", "##....##....##", "#.....#.....#.",
                                            "##############", "##############", "#############."}));
  EndWindowList end_windows{graph, unlimited};
  EXPECT_FALSE(end_windows.examine({4, 4}, 1));
  EXPECT_TRUE(end_windows.examine({0, 0}, 2));
  EXPECT_TRUE(end_windows.examine({0, 6}, 2));
  EXPECT_THAT(end_windows.too_many_windows(), testing::IsEmpty());
  EXPECT_TRUE(end_windows.examine({0, 12}, 2));
  EXPECT_EQ(end_windows.too_many_windows().size(), 3U);
  EXPECT_TRUE(end_windows.rule_out_a_solution());
}

TEST(Hamilton, GivesUpAtItsLimitsWithoutAnAnswer) {
  const Task task{.open = {300, 300, 1}};
  EXPECT_THROW((void)find_path(task, test::expired_budget()), OutOfBudget);
  EXPECT_THROW((void)find_path(task, {.memory_bytes = 100'000}), OutOfBudget);
}

}  // namespace
}  // namespace quod::hamilton
