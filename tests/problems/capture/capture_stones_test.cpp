#include <gmock/gmock.h>

#include <cstdint>
#include <filesystem>
#include <sstream>
#include <string>

#include "core/solving/cells.hpp"
#include "core/solving/random.hpp"
#include "problems/capture/many_stones.hpp"
#include "problems/capture/tool/format.hpp"
#include "problems/capture/tool/position.hpp"
#include "problems/capture/weak_groups.hpp"
#include "quod/errors.hpp"
#include "support/files.hpp"
#include "support/problems.hpp"
#include "support/program.hpp"

namespace quod::capture {
namespace {

/// Each group without a liberty gets one. Many own stones keep the opposing groups small.
Grid<Point> scattered_board(int rows, int columns, Random& random) {
  const int empty_percent = random.between(20, 45);
  const int own_percent = random.between(0, 50);
  Grid<Point> board{rows, columns};
  for_each_cell(board, [&](Cell cell) {
    if (!random.percent(empty_percent)) {
      board[cell] = random.percent(own_percent) ? Point::own : Point::opposing;
    }
  });
  for (const Cell stone : scan_groups(board, {}).without_liberty) {
    board[stone] = Point::empty;
  }
  return board;
}

Grid<Point> chequered_board(int side) {
  Grid<Point> board{side, side};
  for_each_cell(board, [&](Cell cell) {
    board[cell] = (cell.row + cell.column) % 2 == 0 ? Point::opposing : Point::empty;
  });
  return board;
}

void expect_brute_force_agrees(const Instance& position) {
  const Solution solution = solve_with_witness(position);
  EXPECT_EQ(solution.captured, brute(position).captured);
  EXPECT_EQ(solve(position).captured, solution.captured);
  EXPECT_EQ(verify(position, solution).reason, "");
}

TEST(CaptureStones, AgreesWithBruteForce) {
  for (int seed = 0; seed < 300; ++seed) {
    Random random{static_cast<std::uint64_t>(seed)};
    const int rows = random.between(1, 6);
    const int columns = random.between(1, 30 / rows);
    Instance position{.board = scattered_board(rows, columns, random)};
    for (position.stones = 0; position.stones <= 7; ++position.stones) {
      SCOPED_TRACE(concat("seed ", seed, ", stones ", position.stones));
      expect_brute_force_agrees(position);
    }
  }
}

TEST(CaptureStones, AgreesWithBruteForceWhereAllClustersOverlap) {
  for (int stones = 0; stones <= 13; ++stones) {
    expect_brute_force_agrees({.board = chequered_board(5), .stones = stones});
  }
}

TEST(CaptureStones, ClustersAgreeWithTheTwoStoneMethodOnLargerBoards) {
  Random random{1};
  for (int round = 0; round < 40; ++round) {
    const Instance position{.board = scattered_board(40, 40, random)};
    EXPECT_EQ(best_move(position.board, 2, {}).captured, solve(position).captured);
  }
}

TEST(CaptureStones, PlaysNoNeedlessStone) {
  const Grid<Point> row{1, 4, {Point::opposing, Point::empty, Point::empty, Point::empty}};
  for (const int stones : {1, 3, 1'000'000'000}) {
    EXPECT_THAT(solve_with_witness({.board = row, .stones = stones}).witness.value().stones,
                testing::ElementsAre(Cell{0, 1}));
  }
}

TEST(CaptureStones, KeepsToItsLimits) {
  const Instance hard{.board = chequered_board(30), .stones = 60};
  EXPECT_THROW((void)solve(hard, test::expired_budget()), OutOfBudget);
  EXPECT_THROW((void)solve(hard, {.memory_bytes = 1'000'000}), OutOfBudget);
  EXPECT_THROW((void)solve({.board = chequered_board(3), .stones = -1}), InvalidInstance);
  const Grid<Point> without_liberty{1, 3, {Point::opposing, Point::own, Point::empty}};
  EXPECT_THROW((void)solve({.board = without_liberty, .stones = 3}), InvalidInstance);
}

TEST(CaptureStones, VerifyCountsTheStones) {
  Instance position{.board = chequered_board(3), .stones = 4};
  const Solution solution = solve_with_witness(position);
  EXPECT_EQ(solution.captured, 5);
  position.stones = 3;
  EXPECT_EQ(verify(position, solution).reason,
            "the witness plays 4 stones, but only 3 are allowed");
}

TEST(CaptureStones, BothEditionsTakeTheOptions) {
  const std::string board = "2 4\n2 0 1 1\n0 0 1 0\n";
  for (const std::string edition : {"capture", "boj16989"}) {
    EXPECT_EQ(test::run_quod({"solve", edition, "--stones", "1"}, board).out, "0\n");
    EXPECT_EQ(test::run_quod({"solve", edition, "--stones", "3"}, board).out, "1\n");
    EXPECT_EQ(test::run_quod({"solve", edition, "--stones", "3", "--as", "white"}, board).out,
              "3\n");
  }
}

TEST(CaptureStones, SharedAnswers) {
  std::vector folders{test::source_dir() / "tests/fixtures/cases/capture"};
  if (const auto shared = test::shared_path("problems/capture/cases");
      std::filesystem::exists(shared)) {
    folders.push_back(shared);
  }
  for (const std::filesystem::path& folder : folders) {
    std::istringstream table{test::read_text(folder / "stones.tsv")};
    std::string file;
    std::getline(table, file);
    int rows = 0;
    for (int stones = 0, answer = 0; table >> file >> stones >> answer; ++rows) {
      const std::string text = test::read_text(folder / file);
      TextSource source{text};
      Scanner in{source, Rules::tolerant};
      const Instance position{.board = Format::read(in).board, .stones = stones};
      const Solution solution = solve_with_witness(position);
      EXPECT_EQ(solution.captured, answer) << file << " with " << stones;
      EXPECT_EQ(verify(position, solution).reason, "");
    }
    EXPECT_GT(rows, 0);
  }
}

}  // namespace
}  // namespace quod::capture
