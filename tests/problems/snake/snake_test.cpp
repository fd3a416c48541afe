#include "quod/snake.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "catalog/catalog.hpp"
#include "catalog/generation.hpp"
#include "core/solving/cells.hpp"
#include "generated/snake_tool.hpp"
#include "problems/snake/tool/format.hpp"
#include "support/problems.hpp"

namespace quod::snake {
namespace {

using testing::HasSubstr;

bool covers_the_body(const Grid<Square>& board, const std::vector<Cell>& path) {
  Grid<Square> drawn{board.rows(), board.columns(), Square::hole};
  for (std::size_t step = 0; step < path.size(); ++step) {
    if (!board.contains(path[step]) || drawn[path[step]] == Square::body ||
        (step > 0 && !share_a_side(path[step - 1], path[step]))) {
      return false;
    }
    drawn[path[step]] = Square::body;
  }
  return drawn == board;
}

TEST(Snake, FindsAPathOnExactly4292OfTheFourByFourBoards) {
  int paths = 0;
  for (int mask = 1; mask < 1 << 16; ++mask) {
    Instance snake{.board = {4, 4}};
    for_each_cell(snake.board, [&](Cell cell) {
      snake.board[cell] = static_cast<Square>((mask >> ((4 * cell.row) + cell.column)) & 1);
    });
    if (const std::vector<Cell> path = solve(snake).path; !path.empty()) {
      ++paths;
      ASSERT_TRUE(covers_the_body(snake.board, path)) << mask;
    }
  }
  EXPECT_EQ(paths, 4292);
}

TEST(Snake, AgreesWithBruteForcePastTheContest) {
  Random random{5};
  std::set<bool> verdicts;
  for (int round = 0; round < 100; ++round) {
    Instance snake{.board = {3, 7}};
    for_each_cell(snake.board, [&](Cell cell) {
      snake.board[cell] = random.percent(78) ? Square::body : Square::hole;
    });
    const bool possible = !brute(snake).path.empty();
    verdicts.insert(possible);
    ASSERT_EQ(covers_the_body(snake.board, solve(snake).path), possible) << round;
  }
  EXPECT_EQ(verdicts.size(), 2U);
}

TEST(Snake, EveryShapeHasAPathPastTheContest) {
  for (std::size_t shape = 0; shape < generator().shapes.size(); ++shape) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
      const std::string board = generate_file(entry(), {.seed = seed, .number = 7, .shape = shape});
      ASSERT_NE(test::solved("snake", board), "-1\n") << board;
    }
  }
}

TEST(Snake, TheLargeFamiliesCoverMuchOfTheBoardAndHaveAPath) {
  const auto shapes = generator().shapes;
  for (const std::string_view name : {"planted", "random", "rooms", "maze", "blob", "mesh"}) {
    Request request{.random = Random{1}, .size = Size::max, .number = 50};
    const Instance snake = std::ranges::find(shapes, name, &Shape<Instance>::name)->make(request);
    const std::vector<Cell> path = solve(snake).path;
    EXPECT_TRUE(covers_the_body(snake.board, path)) << name;
    EXPECT_GT(path.size(), 1000U) << name;
  }
}

/// Judges an output for a full 2 by 3 board.
std::string judged_as(Instance snake, std::string_view output, std::string_view right) {
  snake.board = {2, 3, Square::body};
  TextSource output_bytes{output};
  TextSource right_bytes{right};
  Scanner output_text{output_bytes, Rules::tolerant};
  Scanner right_text{right_bytes, Rules::tolerant};
  return Format::judge(snake, output_text, right_text).value_or("");
}

TEST(Snake, JudgeReadsAPlusSignAsZipDoes) {
  constexpr std::string_view ring = "6 1 1 1 2 1 3 2 3 2 2 2 1";
  EXPECT_EQ(judged_as({}, "6 +1 +1 1 2 1 3 2 3 2 2 2 1", ring), "");
  EXPECT_EQ(judged_as({}, "6 +3 1", ring), "step 1 of 6: expected a row from 1 to 2, found `+3`");
}

TEST(Snake, JudgeHeedsTheOptions) {
  constexpr std::string_view ring = "6 1 1 1 2 1 3 2 3 2 2 2 1";
  constexpr std::string_view zigzag = "6 1 1 2 1 2 2 1 2 1 3 2 3";
  EXPECT_EQ(judged_as({.board = {}, .from = Cell{}}, zigzag, ring), "");
  EXPECT_THAT(judged_as({.board = {}, .to = Cell{1, 0}}, zigzag, ring),
              HasSubstr("ends at (2, 3)"));
  EXPECT_THAT(judged_as({.board = {}, .cycle = true}, zigzag, ring), HasSubstr("not closed"));
  const Instance counting{.board = {}, .question = Question::count};
  EXPECT_EQ(judged_as(counting, "8", "8"), "");
  EXPECT_THAT(judged_as(counting, "16", "8"), HasSubstr("expected `8`"));
  EXPECT_THROW(judged_as(counting, "8", "multiple"), InputError);
  const Instance asking{.board = {}, .question = Question::unique};
  EXPECT_THAT(judged_as(asking, "unique", "multiple"), HasSubstr("expected `multiple`"));
  EXPECT_THROW(judged_as(asking, "8", "8"), InputError);
}

TEST(Snake, WalksALargeBoardWithoutRecursion) {
  const Instance snake{.board = {500, 501, Square::body}};
  EXPECT_TRUE(covers_the_body(snake.board, solve(snake).path));
  EXPECT_THROW((void)solve(snake, {.memory_bytes = 100'000}), OutOfBudget);
}

TEST(Snake, ColoursRuleOutALargeBoardAtOnce) {
  Instance snake{.board = {300, 300, Square::body}};
  snake.board[{0, 0}] = snake.board[{299, 299}] = Square::hole;
  EXPECT_TRUE(solve(snake).path.empty());
}

TEST(Snake, OneCellIsAPath) {
  EXPECT_EQ(test::solved("snake", "2 2\n..\n#.\n"), "1\n2 1\n");
}

TEST(Snake, ReadsAFlattenedBoard) {
  EXPECT_EQ(test::solved("snake", "2 3 ##. .##"), "4\n1 1\n1 2\n2 2\n2 3\n");
}

TEST(Snake, OnlyValidateDemandsAPathAndASmallBoard) {
  EXPECT_EQ(test::solved("snake", "1 3\n#.#\n"), "-1\n");
  EXPECT_THAT(test::strict_refusal("snake", "1 3\n#.#\n"), HasSubstr("no path"));
  EXPECT_THAT(test::strict_refusal("snake", "1 5\n#####\n"), HasSubstr("the width W (1 to 4)"));
}

TEST(Snake, RefusesBadBoards) {
  EXPECT_THAT(test::refusal("snake", "1 2\n..\n"), HasSubstr("at least one `#`"));
  EXPECT_THAT(test::refusal("snake", "2 2\n##\n#x\n"), HasSubstr("3:2: expected `#` or `.`"));
  EXPECT_THROW((void)solve({}), InvalidInstance);
  EXPECT_THROW((void)solve({.board = {2, 2, Square::hole}}), InvalidInstance);
}

TEST(Snake, JudgePassesAnyPathAndNamesTheFirstWrongStep) {
  const auto verdict = [](std::string_view output) {
    return test::mismatch("snake", "2 2\n##\n#.\n", output, "3 1 2 1 1 2 1");
  };
  EXPECT_EQ(verdict("3 2 1 1 1 1 2"), "");
  EXPECT_THAT(verdict("3 1 2 2 2 2 1"), HasSubstr("step 2 of 3: (2, 2) is a hole"));
  EXPECT_THAT(verdict("3 1 2 1 1 1 2"), HasSubstr("step 3 of 3: (1, 2) is visited twice"));
  EXPECT_THAT(verdict("3 1 2 2 1 1 1"), HasSubstr("step 2 of 3: (2, 1) shares no side"));
  EXPECT_THAT(verdict("3 0 1"), HasSubstr("step 1 of 3: expected a row from 1 to 2"));
  EXPECT_THAT(verdict("3 1 2 1"), HasSubstr("the end of the output"));
  EXPECT_THAT(verdict("2 1 2 1 1"), HasSubstr("the number of `#` cells, 3"));
  EXPECT_THAT(verdict("-1"), HasSubstr("expected a path"));
}

TEST(Snake, JudgeChecksTheAnswerToo) {
  EXPECT_EQ(test::mismatch("snake", "1 3\n#.#\n", "-1", "-1"), "");
  EXPECT_THROW(test::mismatch("snake", "1 1\n#\n", "1 1 1", "-1"), InputError);
  EXPECT_THROW(test::mismatch("snake", "1 1\n#\n", "1 1 1", "1 1 2"), InputError);
}

}  // namespace
}  // namespace quod::snake
