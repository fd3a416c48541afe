#include "quod/sliding.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/solving/cells.hpp"
#include "generated/sliding_tool.hpp"
#include "problems/sliding/rules.hpp"
#include "support/problems.hpp"

namespace quod::sliding {
namespace {

using testing::HasSubstr;

constexpr int no_way = 1'000'000;

Grid<int> steps_from(const Grid<Square>& board, Cell king, Cell source) {
  Grid<int> steps{board.rows(), board.columns(), no_way};
  steps[source] = 0;
  std::vector<Cell> queue{source};
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const Cell cell = queue[head];
    for (const Cell next : neighbours(cell)) {
      if (board.contains(next) && board[next] != Square::obstacle && !covers(king, next) &&
          steps[next] == no_way) {
        steps[next] = steps[cell] + 1;
        queue.push_back(next);
      }
    }
  }
  return steps;
}

/// The two squares that a king at `to` covers and one at `from` does not.
std::array<Cell, 2> entered(Cell from, Cell to) {
  const Cell first{to.row + (to.row > from.row ? 1 : 0),
                   to.column + (to.column > from.column ? 1 : 0)};
  return {first, to.row == from.row ? Cell{first.row + 1, first.column}
                                    : Cell{first.row, first.column + 1}};
}

/// Dijkstra with two whole-board searches for each state.
std::optional<std::int64_t> plain_method(const Instance& puzzle) {
  std::set<std::pair<Moves, Position>> queue{{0, require_valid(puzzle)}};
  std::set<Position> settled;
  while (!queue.empty()) {
    const auto [moves, now] = queue.extract(queue.begin()).value();
    if (now.king == Cell{0, 0}) {
      return moves;
    }
    if (!settled.insert(now).second) {
      continue;
    }
    const Grid<int> first = steps_from(puzzle.board, now.king, now.open[0]);
    const Grid<int> second = steps_from(puzzle.board, now.king, now.open[1]);
    for (const Cell king : neighbours(now.king)) {
      const auto [one, other] = entered(now.king, king);
      if (first.contains(one) && first.contains(other)) {
        const int walks = std::min(first[one] + second[other], first[other] + second[one]);
        if (walks < no_way) {
          queue.insert({moves + walks + 1, {.king = king, .open = entered(king, now.king)}});
        }
      }
    }
  }
  return std::nullopt;
}

Instance made(std::string_view shape, Request request) {
  return std::ranges::find(generator().shapes, shape, &Shape<Instance>::name)->make(request);
}

TEST(Sliding, AgreesWithThePlainMethodOnEveryShape) {
  for (const Shape<Instance>& shape : generator().shapes) {
    int solvable = 0;
    for (std::uint64_t seed = 0; seed < 14; ++seed) {
      Request request{.random = Random{seed}};
      if (seed < 1) {
        request.number = 17;
      }
      const Instance puzzle = shape.make(request);
      const std::optional<std::int64_t> moves = solve(puzzle).length;
      ASSERT_EQ(moves, plain_method(puzzle)) << shape.name << " seed " << seed;
      solvable += moves ? 1 : 0;
    }
    EXPECT_GT(solvable, 0) << shape.name;
  }
}

TEST(Sliding, KingAtHomeNeedsNoMove) {
  EXPECT_EQ(test::solved("sliding", "3 4 XX*. XX** **.* 0 0"), "0\n");
}

TEST(Sliding, BlockedCornerAndWalledOffOpenSquare) {
  EXPECT_EQ(test::solved("sliding", "3 3 *.. oXX oXX  3 5 .XX*. oXX** ooooo 0 0"), "-1\n-1\n");
}

TEST(Sliding, PluggedLaneNeedsAWayRound) {
  EXPECT_EQ(test::solved("sliding", "2 4 o.XX o.XX  3 4 o.XX o.XX oooo 0 0"), "-1\n14\n");
}

TEST(Sliding, OpenBoardIsCrossedInTurnsOfSevenMoves) {
  constexpr int side = 300;
  Instance puzzle{.board = {side, side, Square::pawn}};
  for (const int row : {side - 2, side - 1}) {
    puzzle.board[{row, side - 3}] = Square::open;
    puzzle.board[{row, side - 2}] = puzzle.board[{row, side - 1}] = Square::king;
  }
  EXPECT_EQ(solve(puzzle).length, 1 + (7 * ((2 * (side - 2)) - 1)));
}

TEST(Sliding, LongLaneCostsALapForEachPush) {
  // Each open square goes back to the right end, along the bottom row, and up at the left end.
  constexpr int width = 10'000;
  Instance puzzle{.board = {4, width, Square::pawn}};
  for (int column = 1; column < width - 1; ++column) {
    puzzle.board[{2, column}] = Square::obstacle;
  }
  for (const int row : {0, 1}) {
    puzzle.board[{row, width - 3}] = Square::open;
    puzzle.board[{row, width - 2}] = puzzle.board[{row, width - 1}] = Square::king;
  }
  const std::int64_t walk = (width - 4) + (width - 1) + 5;
  EXPECT_EQ(solve(puzzle).length, 1 + ((width - 3) * ((2 * walk) + 1)));
}

TEST(Sliding, AnswersPass32Bits) {
  EXPECT_GT(solve(made("looped-lane", {.random = Random{1}, .number = 500})).length,
            std::int64_t{1} << 33);
}

TEST(Sliding, NamesMisplacedPieces) {
  for (const auto& [rows, cause] :
       std::map<std::string, std::string>{{"XXo\nXoX\n..o", "a stray `X` in row 2, column 3"},
                                          {"XXo\nXoo\n..o", "four `X`, found 3"},
                                          {"ooo\nooo\n..o", "four `X`, found 0"},
                                          {"XXo\nXXo\n...", "a third `.` in row 3, column 3"},
                                          {"XXo\nXXo\n.oo", "two open squares `.`, found 1"},
                                          {"XXo\nXXO\n..o", "found `O`"}}) {
    const std::string input = "3 3\n" + rows + "\n0 0\n";
    EXPECT_THAT(test::refusal("sliding", input), HasSubstr(cause));
    EXPECT_THAT(test::strict_refusal("sliding", input), HasSubstr(cause));
  }
}

TEST(Sliding, OnlyValidateKeepsToTheContestLimits) {
  const std::string_view low = "2 3\n.XX\n.XX\n0 0\n";
  EXPECT_EQ(test::solved("sliding", low), "1\n");
  EXPECT_THAT(test::strict_refusal("sliding", low), HasSubstr("the height H (3 to 50)"));
}

TEST(Sliding, LibraryChecksItsPreconditionsAndMemory) {
  EXPECT_THROW((void)solve({}), InvalidInstance);
  const Instance large = made("scattered", {.random = Random{1}, .number = 100});
  EXPECT_THROW((void)solve(large, {.memory_bytes = 100'000}), OutOfBudget);
}

}  // namespace
}  // namespace quod::sliding
