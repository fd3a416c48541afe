#include "quod/capture.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>
#include <vector>

#include "core/input/scanner.hpp"
#include "core/solving/cells.hpp"
#include "problems/capture/tool/position.hpp"
#include "problems/capture/weak_groups.hpp"
#include "support/problems.hpp"

namespace quod::capture {
namespace {

using testing::HasSubstr;

std::string captured(std::string_view board) {
  return test::solved("capture", board);
}

TEST(Capture, ALibertyTouchedFromFourSidesCountsOnce) {
  EXPECT_EQ(captured("3 4  2 2 2 0  2 0 2 1  2 2 2 1"), "8\n");
}

TEST(Capture, TwoEyesDieButThreeLive) {
  EXPECT_EQ(captured("2 5  0 2 0 2 2  2 2 2 2 2"), "8\n");
  EXPECT_EQ(captured("2 5  0 2 0 2 0  2 2 2 2 2"), "0\n");
}

TEST(Capture, APairTakesItsGroupsAndWhatEachPointTakesAlone) {
  EXPECT_EQ(captured("3 4  2 0 2 2  1 2 0 2  0 1 1 1"), "5\n");
}

TEST(Capture, SeparateCapturesCanBeatAJointOne) {
  EXPECT_EQ(captured("1 13  2 2 0 1 0 2 2 2 0 1 0 2 2"), "4\n");
}

TEST(Capture, TakesOneGroupThatFillsALargeBoard) {
  Instance position{.board = {1200, 1100, Point::opposing}};
  position.board[{0, 0}] = position.board[{700, 600}] = Point::empty;
  EXPECT_EQ(solve(position).captured, (1200 * 1100) - 2);
  EXPECT_THROW((void)solve(position, {.memory_bytes = 400'000}), OutOfBudget);
}

TEST(Capture, AgreesWithBruteForceOnLongBoards) {
  const std::vector<Setting> sides{{.symbol = "N", .value = 2}, {.symbol = "M", .value = 70}};
  for (const Shape<Position>& shape : generator(Edition::hard).shapes) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
      Request request{.random = Random{seed}, .settings = sides};
      const Instance position = shape.make(request);
      ASSERT_EQ(solve(position).captured, brute(position).captured) << shape.name << seed;
    }
  }
}

using GroupFacts = std::tuple<std::size_t, Spot, Spot>;  // Its size, and two liberties.

struct PlainScan {
  std::vector<GroupFacts> weak_groups;
  std::vector<Cell> without_liberty;
};

/// A slow version of scan_groups: floods each group a point at a time.
PlainScan plain_scan(const Grid<Point>& board) {
  PlainScan scan;
  Grid<char> seen{board.rows(), board.columns()};
  for_each_cell(board, [&](Cell start) {
    if (board[start] == Point::empty || std::exchange(seen[start], 1) != 0) {
      return;
    }
    std::vector<Cell> stones{start};
    std::set<Spot> liberties;
    for (std::size_t index = 0; index < stones.size(); ++index) {
      for (const Cell next : neighbours(stones[index])) {
        if (!board.contains(next)) {
          continue;
        }
        if (board[next] == Point::empty) {
          liberties.insert(((next.row + 1) * (board.columns() + 2)) + next.column + 1);
        } else if (board[next] == board[start] && std::exchange(seen[next], 1) == 0) {
          stones.push_back(next);
        }
      }
    }
    if (liberties.empty()) {
      scan.without_liberty.push_back(start);
    } else if (board[start] == Point::opposing && liberties.size() <= 2) {
      scan.weak_groups.emplace_back(stones.size(), *liberties.begin(), *liberties.rbegin());
    }
  });
  return scan;
}

TEST(Capture, GroupScanAgreesWithPlainFloodsAcrossTiles) {
  Random random{3};
  for (int round = 0; round < 1500; ++round) {
    const int rows = random.between(1, 35);
    Grid<Point> board{rows, random.between(1, 35)};
    const int own_percent = random.pick({0, 5, 35, 50, 65, 95, 100});
    const std::uint64_t points_per_gap = random.pick({2, 4, 12, 60, 400});
    for_each_cell(board, [&](Cell cell) {
      const Point stone = random.percent(own_percent) ? Point::own : Point::opposing;
      board[cell] = random.one_in(points_per_gap) ? Point::empty : stone;
    });
    const GroupScan scan = scan_groups(board, {});
    PlainScan found{.without_liberty = scan.without_liberty};
    for (const WeakGroup& group : scan.weak_groups) {
      found.weak_groups.emplace_back(group.stones, group.first, group.last);
    }
    PlainScan expected = plain_scan(board);
    for (PlainScan* each : {&found, &expected}) {
      std::ranges::sort(each->weak_groups);
      std::ranges::sort(each->without_liberty);
    }
    ASSERT_EQ(found.weak_groups, expected.weak_groups) << round;
    ASSERT_EQ(found.without_liberty, expected.without_liberty) << round;
  }
}

TEST(Capture, NamesABrokenGuarantee) {
  for (const auto refusal : {test::refusal, test::strict_refusal}) {
    EXPECT_THAT(refusal("capture", "3 3\n0 0 0\n0 0 1\n0 1 2\n"),
                HasSubstr("4:1: the group at row 3, column 3 has no liberty"));
    EXPECT_THAT(refusal("capture", "3 3\n1 2 0\n2 0 0\n0 0 0\n"), HasSubstr("row 1, column 1"));
    EXPECT_THAT(refusal("capture", "3 3\n1 1 1\n1 0 1\n1 1 1\n"), HasSubstr("two empty points"));
  }
  EXPECT_THROW((void)solve({}), InvalidInstance);
  EXPECT_THROW((void)solve({.board = {1, 3, {Point::empty, Point::empty, Point{3}}}}),
               InvalidInstance);
}

TEST(Capture, EachEditionValidatesItsOwnSides) {
  std::string tall = "21 3\n";
  for (int row = 0; row < 21; ++row) {
    tall += "0 0 0\n";
  }
  EXPECT_EQ(captured(tall), "0\n");
  EXPECT_THAT(test::strict_refusal("capture", tall), HasSubstr("(3 to 20)"));
  EXPECT_EQ(test::strict_refusal("boj16989", tall), "");
  EXPECT_THAT(test::strict_refusal("boj16989", "1001 3\n"), HasSubstr("(3 to 1000)"));
}

TEST(Capture, NamesABadPointAnywhereInARow) {
  EXPECT_THAT(test::refusal("capture", "1 4\n0 3 0 0\n"), HasSubstr("2:3: expected a point"));
  EXPECT_THAT(test::refusal("capture", "1 4\n0 0 0 10\n"), HasSubstr("2:7: expected a point"));
  EXPECT_THAT(test::refusal("capture", "40000 40000\n0 0"), HasSubstr("the end of the input"));
}

TEST(Capture, BulkReadingSurvivesOddSpacingAndBlockEnds) {
  Random random{9};
  std::vector<Point> written(50'000);
  std::string text;
  for (Point& point : written) {
    point = static_cast<Point>(random.below(3));
    append(text, random.one_in(500) ? random.pick({"  ", "\n", "\t", " 0"}) : " ",
           static_cast<int>(point));
  }
  TextSource source{text};
  Scanner in{source, Rules::tolerant};
  std::vector<Point> read(written.size());
  for (std::size_t start = 0; start < read.size(); start += 100) {
    in.integers(std::span{read}.subspan(start, 100), point_field);
  }
  EXPECT_EQ(read, written);
  EXPECT_TRUE(in.at_end());
}

}  // namespace
}  // namespace quod::capture
