#include <gmock/gmock.h>

#include "core/solving/cells.hpp"
#include "core/solving/random.hpp"
#include "generated/snake_tool.hpp"
#include "problems/snake/rules.hpp"
#include "support/certificates.hpp"

namespace quod::snake {
namespace {

TEST(SnakeCertificate, EverySmallBoardIsSettledAndNoObstructionFitsAPath) {
  for (unsigned mask = 1; mask < 1U << 12U; ++mask) {
    Instance snake{.board = {3, 4}};
    for_each_cell(snake.board, [&](Cell cell) {
      snake.board[cell] = static_cast<Square>((mask >> ((cell.row * 4) + cell.column)) & 1U);
    });
    const Solution solution = solve_with_witness(snake);
    ASSERT_EQ(solution.length, brute(snake).length) << mask;
    ASSERT_EQ(verify(snake, solution).proof, Proof::complete) << mask;
    ASSERT_FALSE(
        verify({.board = {3, 4, Square::body}}, {.witness = solution.witness.value_or(Witness{})})
            .accepted)
        << mask;
  }
}

TEST(SnakeCertificate, EachObstructionIsFoundAndExplained) {
  struct Case {
    std::string_view board;
    std::string_view sentence;
  };
  for (const auto& [board, sentence] :
       {Case{"2 3\n###\n.#.\n", "3 light and 1 dark"},
        Case{"1 3\n#.#\n", "(1, 1) and (1, 3) lie in separate pieces"},
        Case{"3 3\n###\n.#.\n.#.\n", "(1, 1), (1, 3) and (3, 2) have one neighbour each"},
        Case{"3 4\n####\n###.\n###.\n", "starts at"},
        Case{"3 5\n###..\n#####\n###..\n", "the dead end (2, 5) has the other"},
        Case{"4 5\n##.##\n#####\n..#..\n..#..\n", "Without (2, 3) the cells fall into 3 pieces"},
        Case{"4 8\n...#....\n...#....\n##.##.##\n########\n", "Three branches"}}) {
    EXPECT_THAT(test::explained("snake", board), testing::HasSubstr(std::string{sentence}));
    EXPECT_EQ(test::verified("snake", board, test::certified("snake", board)), "complete\n");
  }
}

TEST(SnakeCertificate, RandomBoardsAgreeWithTheSearchAndSomeNeedAWideCut) {
  Random random{3};
  int wide_cuts = 0;
  for (int round = 0; round < 1000; ++round) {
    Instance snake{.board = {5, 5}};
    for_each_cell(snake.board, [&](Cell cell) {
      snake.board[cell] = random.percent(80) ? Square::body : Square::hole;
    });
    const Solution solution = solve_with_witness(snake);
    ASSERT_EQ(solution.length, solve(snake).length) << round;
    ASSERT_EQ(verify(snake, solution).reason, "") << round;
    const Witness witness = solution.witness.value_or(Witness{});
    wide_cuts += witness.kind == Obstruction::cut_cells && witness.cells[0].size() > 1 ? 1 : 0;
  }
  EXPECT_GT(wide_cuts, 0);
}

TEST(SnakeCertificate, ForgeriesAreRejectedWithTheirReason) {
  const Instance square{.board = {2, 2, Square::body}};
  const auto walked = [&](const std::vector<Cell>& path) {
    return verify(square, {.length = 4, .path = path}).reason;
  };
  EXPECT_EQ(walked({{0, 0}, {0, 1}}), "the path has 2 of the 4 cells");
  EXPECT_EQ(walked({{0, 0}, {0, 0}}), "(1, 1) is listed twice");
  EXPECT_EQ(walked({{0, 2147483647}}), "(1, 2147483648) is not a `#` cell");
  EXPECT_EQ(walked({{0, 0}, {1, 1}, {0, 1}, {1, 0}}), "step 2: (2, 2) shares no side with (1, 1)");
  EXPECT_EQ(verify(square, {.length = 3}).reason, "the board has 4 cells, not 3");

  const Instance line{.board = {1, 3, Square::body}};
  const auto blocked = [&](Obstruction kind, const std::vector<std::vector<Cell>>& cells) {
    return verify(line, {.witness = Witness{kind, cells}}).reason;
  };
  const Cell west{0, 0};
  const Cell middle{0, 1};
  const Cell east{0, 2};
  EXPECT_EQ(blocked(Obstruction::colours, {}), "the colours differ by only 1");
  EXPECT_EQ(blocked(Obstruction::disconnected, {{west, east}}), "(1, 1) and (1, 3) are connected");
  EXPECT_EQ(blocked(Obstruction::dead_ends, {{west, east, west}}), "(1, 1) is listed twice");
  EXPECT_EQ(blocked(Obstruction::dead_ends, {{west, east, middle}}),
            "(1, 2) has 2 neighbours, so it is no dead end");
  EXPECT_EQ(blocked(Obstruction::end_colours, {{west, east}}),
            "the colour counts allow 2 ends of that colour");
  EXPECT_EQ(blocked(Obstruction::cut_cells, {std::vector{middle}}),
            "removing 1 cell leaves only 2 pieces");
  EXPECT_EQ(blocked(Obstruction::branches, {}), "this obstruction needs 3 lists of cells");
  EXPECT_EQ(blocked(Obstruction::branches, {{middle, west}, {middle, east}, {west, middle}}),
            "two branches share row 1, column 3");
}

}  // namespace

}  // namespace quod::snake
