#include "search/clue_paths/clue_paths.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <set>
#include <string>
#include <vector>

#include "search/clue_paths/layout.hpp"
#include "search/clue_paths/local_search.hpp"
#include "search/clue_paths/search.hpp"
#include "search/clue_paths/tool/generate.hpp"

namespace quod::clue_paths {
namespace {

std::vector<Cell> squares_of(const Grid<Square>& board) {
  std::vector<Cell> cells;
  for (int row = 0; row < board.rows(); ++row) {
    for (int column = 0; column < board.columns(); ++column) {
      if (!board[{row, column}].missing) {
        cells.push_back({row, column});
      }
    }
  }
  return cells;
}

int clue_count(const Grid<Square>& board) {
  return static_cast<int>(
      std::ranges::count_if(board.values(), [](const Square& square) { return square.clue != 0; }));
}

bool may_extend(const Puzzle& puzzle, const Path& path, Cell next) {
  const Grid<Square>& board = puzzle.board;
  if (!board.contains(next) || board[next].missing || std::ranges::count(path, next) != 0) {
    return false;
  }
  if (!path.empty()) {
    const Square& earlier = board[std::min(path.back(), next)];
    if (next.row == path.back().row ? earlier.wall_right : earlier.wall_below) {
      return false;
    }
  }
  const int clue = board[next].clue;
  if (puzzle.rule == Rule::by_step) {
    return clue == 0 || clue == std::ssize(path) + 1;
  }
  const auto met = std::ranges::count_if(path, [&](Cell cell) { return board[cell].clue != 0; });
  return clue == met + 1 || (clue == 0 && met != 0 && met != clue_count(board));
}

std::set<Path> list_plainly(const Puzzle& puzzle) {
  const std::vector<Cell> squares = squares_of(puzzle.board);
  std::set<Path> solutions;
  struct Visit {
    Cell cell;
    std::size_t after;  // The length of the path that it extends.
  };
  std::vector<Visit> pending(squares.size());
  std::ranges::transform(squares, pending.begin(), [](Cell cell) { return Visit{cell, 0}; });
  Path path;
  while (!pending.empty()) {
    const auto [cell, after] = pending.back();
    pending.pop_back();
    path.resize(after);
    if (!may_extend(puzzle, path, cell)) {
      continue;
    }
    path.push_back(cell);
    if (path.size() == squares.size()) {
      solutions.insert(path);
    }
    for (const int step : {-1, 1}) {
      pending.push_back({{cell.row + step, cell.column}, path.size()});
      pending.push_back({{cell.row, cell.column + step}, path.size()});
    }
  }
  return solutions;
}

// Its clues lie along a true path, or along one with two squares swapped.
Puzzle random_small_puzzle(Random& random) {
  const int rows = random.between(1, 4);
  const int columns = random.between(2, 5);
  Puzzle puzzle{Rule::by_step, {rows, columns}};
  for (const Cell cell : squares_of(puzzle.board)) {
    puzzle.board[cell].missing = cell.row + cell.column > 1 && random.one_in(14);
    puzzle.board[cell].wall_right = random.one_in(20);
    puzzle.board[cell].wall_below = random.one_in(20);
  }
  const std::set<Path> paths = list_plainly(puzzle);
  Path order = paths.empty() ? squares_of(puzzle.board)
                             : *std::next(paths.begin(), random.below(std::ssize(paths)));
  if (random.one_in(3)) {
    const std::size_t first = random.below(order.size());
    std::swap(order[first], order[random.below(order.size())]);
  }
  puzzle.rule = random.pick({Rule::in_order, Rule::by_step});
  const bool in_order = puzzle.rule == Rule::in_order;
  const int density = random.pick({0, 10, 20, 50});
  int step = 0;
  int shown = 0;
  for (const Cell cell : order) {
    ++step;
    const bool is_end = cell == order.front() || cell == order.back();
    if (is_end ? in_order || random.one_in(3) : random.percent(density)) {
      puzzle.board[cell].clue = in_order ? ++shown : step;
    }
  }
  return puzzle;
}

std::set<Path> as_paths(const Layout& layout, const std::vector<Route>& routes) {
  std::set<Path> paths;
  for (const Route& route : routes) {
    Path path(route.size());
    std::ranges::transform(route, path.begin(), [&](Node node) { return layout.cells[node]; });
    paths.insert(path);
  }
  return paths;
}

std::vector<Route> solve_by_sat(const Layout& layout, std::size_t most, const Budget& budget) {
  SatSearch sat{layout, budget};
  std::vector<Route> routes;
  while (routes.size() < most) {
    const std::vector<Route> more = sat.next(1'000'000'000).value_or(std::vector<Route>{});
    if (more.empty()) {
      break;
    }
    routes.insert(routes.end(), more.begin(), more.end());
  }
  return routes;
}

TEST(CluePaths, SolutionsAndCountsAgreeWithPlainListing) {
  Random random{1};
  std::array<int, 3> by_verdict{};
  for (int round = 0; round < 800; ++round) {
    SCOPED_TRACE(round);
    const Puzzle puzzle = random_small_puzzle(random);
    const std::set<Path> expected = list_plainly(puzzle);
    ++by_verdict[std::min<std::size_t>(expected.size(), 2)];
    ASSERT_EQ(count_solutions(puzzle, {}), std::to_string(expected.size()));
    for (const std::size_t most : {1U, 2U}) {
      const std::vector<Path> found = some_solutions(puzzle, most, {});
      const std::set<Path> distinct{found.begin(), found.end()};
      ASSERT_EQ(found.size(), std::min(most, expected.size()));
      ASSERT_EQ(distinct.size(), found.size());
      ASSERT_TRUE(std::ranges::includes(expected, distinct));
    }
  }
  EXPECT_GT(std::ranges::min(by_verdict), 60);
}

TEST(CluePaths, SearchAndSatEachFindEverySolution) {
  Random random{2};
  for (int round = 0; round < 200; ++round) {
    SCOPED_TRACE(round);
    const Puzzle puzzle = random_small_puzzle(random);
    const std::set<Path> expected = list_plainly(puzzle);
    const Layout layout{puzzle};
    ASSERT_EQ(search(layout, {}, {}).count, expected.size());
    if (layout.is_plausible()) {
      ASSERT_TRUE(as_paths(layout, solve_by_sat(layout, expected.size() + 1, {})) == expected);
    }
  }
}

TEST(CluePaths, LocalSearchFindsOnlySolutionsAndSeldomMissesThem) {
  Random random{5};
  const Budget unlimited;
  int solvable = 0;
  int solved = 0;
  for (int round = 0; round < 400; ++round) {
    const Puzzle puzzle = random_small_puzzle(random);
    const Layout layout{puzzle};
    if (layout.clued.empty() || !layout.is_plausible()) {
      continue;
    }
    const std::set<Path> expected = list_plainly(puzzle);
    solvable += expected.empty() ? 0 : 1;
    if (const std::optional<Route> route = LocalSearch{layout, unlimited}.next(50'000)) {
      ASSERT_TRUE(std::ranges::includes(expected, as_paths(layout, {*route}))) << round;
      ++solved;
    }
  }
  EXPECT_GT(solvable, 100);
  EXPECT_GT(solved, solvable * 9 / 10);
}

TEST(CluePaths, AllMethodsAgreeWithDiagonalSteps) {
  Random random{6};
  const Budget unlimited;
  int solved = 0;
  for (int round = 0; round < 60; ++round) {
    Puzzle puzzle = make_unique_puzzle({Rule::by_step, 3, 4, false, round % 2 == 0, true}, random);
    puzzle.board[random.pick(squares_of(puzzle.board))].clue = 0;
    const Layout layout{puzzle};
    const std::set<Path> all = as_paths(layout, solve_by_sat(layout, 100'000, {}));
    ASSERT_EQ(search(layout, {}, {}).count, all.size());
    if (const std::optional<Route> route = LocalSearch{layout, unlimited}.next(200'000)) {
      ASSERT_TRUE(std::ranges::includes(all, as_paths(layout, {*route})));
      ++solved;
    }
  }
  EXPECT_GT(solved, 40);
}

TEST(CluePaths, LooseNumbrixNeedsNoLargeModel) {
  Puzzle puzzle{Rule::by_step, {18, 18}};
  puzzle.board[{4, 5}].clue = 100;
  puzzle.board[{12, 9}].clue = 230;
  const std::vector<Path> found = some_solutions(puzzle, 2, {.memory_bytes = 1'000'000});
  ASSERT_EQ(found.size(), 2U);
  EXPECT_EQ(found[1][99], (Cell{4, 5}));
  EXPECT_EQ(found[1][229], (Cell{12, 9}));
  EXPECT_EQ(std::set(found[1].begin(), found[1].end()).size(), 324U);
}

TEST(CluePaths, CountsTheFillingsOfEmptyBoards) {
  const std::array<std::string, 6> counts{"1", "8", "40", "552", "8648", "458696"};  // OEIS A096969
  for (int side = 1; side <= 6; ++side) {
    EXPECT_EQ(count_solutions({Rule::by_step, {side, side}}, {}), counts[side - 1]);
  }
  EXPECT_EQ(search(Layout{{Rule::by_step, {4, 4}}}, {}, {}).count, 552U);
}

TEST(CluePaths, SmallMadePuzzlesAreUniqueByPlainListing) {
  Random random{3};
  for (int round = 0; round < 200; ++round) {
    SCOPED_TRACE(round);
    const Design design{.rule = random.pick({Rule::in_order, Rule::by_step}),
                        .rows = random.between(1, 4),
                        .columns = random.between(2, 5),
                        .with_walls = random.one_in(2),
                        .with_holes = random.one_in(2)};
    const Puzzle puzzle = make_unique_puzzle(design, random);
    ASSERT_EQ(list_plainly(puzzle).size(), 1U);
    const int area = design.rows * design.columns;
    ASSERT_EQ(std::ssize(squares_of(puzzle.board)) < area, design.with_holes && area > 2);
  }
}

// On its way, the largest has more legs than a word has bits.
TEST(CluePaths, LargerMadePuzzlesAreUniqueBySatAndHaveFewClues) {
  Random random{4};
  for (const Design& design :
       {Design{Rule::by_step, 9, 9}, Design{Rule::in_order, 8, 8},
        Design{Rule::in_order, 8, 8, true, true}, Design{Rule::in_order, 4, 100}}) {
    const Puzzle puzzle = make_unique_puzzle(design, random);
    EXPECT_EQ(solve_by_sat(Layout{puzzle}, 2, {}).size(), 1U);
    EXPECT_LT(3 * clue_count(puzzle.board), design.rows * design.columns);
  }
}

TEST(CluePaths, KeepsToTheBudget) {
  for (const Rule rule : {Rule::in_order, Rule::by_step}) {
    Puzzle puzzle{rule, {9, 9}};
    puzzle.board[{0, 0}].clue = 1;
    puzzle.board[{0, 1}].clue = 2;
    puzzle.board[{0, 2}].clue = 3;
    const std::atomic<bool> cancelled{true};
    EXPECT_THROW((void)some_solutions(puzzle, 1, {.cancelled = &cancelled}), OutOfBudget);
    EXPECT_THROW((void)some_solutions(puzzle, 1, {.memory_bytes = 10'000}), OutOfBudget);
    EXPECT_THROW((void)solve_by_sat(Layout{puzzle}, 1, {.memory_bytes = 100'000}), OutOfBudget);
    // There are far too many solutions to list.
    const auto soon = std::chrono::steady_clock::now() + std::chrono::milliseconds{20};
    EXPECT_THROW((void)count_solutions(puzzle, {.deadline = soon}), OutOfBudget);
  }
}

}  // namespace
}  // namespace quod::clue_paths
