#include "quod/rush.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <sstream>

#include "catalog/generation.hpp"
#include "generated/rush_tool.hpp"
#include "puzzles/rush/rules.hpp"
#include "puzzles/rush/tool/board_edits.hpp"
#include "puzzles/rush/tool/board_line.hpp"
#include "search/block_search/block_search.hpp"
#include "support/certificates.hpp"
#include "support/files.hpp"
#include "support/problems.hpp"

namespace quod::rush {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string padded_board(std::string start) {
  start.resize(area, vacant);
  return start;
}

/// X must go down, then A right.
std::string two_move_board() {
  return padded_board("AAoXoooooXoo");
}

/// Bars of any length in any lane, with no care for whether it can be solved.
std::string crowded_board(Random& random) {
  std::string board(area, vacant);
  for (char letter = target; is_car(letter); ++letter) {
    const bool horizontal = letter == target || random.percent(55);
    const int length = random.pick({2, 2, 2, 2, 2, 2, 3, 3, 3, 4, 6});
    const int lane = random.below(side);
    const int first = random.between(0, side - length);
    std::string parked = board;
    bool fits = true;
    for (int part = first; part < first + length; ++part) {
      char& symbol = parked[index_of(horizontal ? Cell{lane, part} : Cell{part, lane})];
      fits = fits && symbol == vacant;
      symbol = letter;
    }
    board = fits ? parked : board;
  }
  for (char& symbol : board) {
    symbol = symbol == vacant && random.one_in(10) ? wall : symbol;
  }
  return board;
}

TEST(Rush, LanesAgreeWithBruteForceAndTheGeneralSearch) {
  Random random{1};
  int unsolvable = 0;
  int several_moves = 0;
  for (int round = 0; round < 300; ++round) {
    const std::string board = crowded_board(random);
    SCOPED_TRACE(board);
    const block_search::Puzzle puzzle = require_valid({.board = board_from(board)}).puzzle;
    const Solution fast = solve({.board = board_from(board)});
    const auto general = block_search::shortest_solution(puzzle, {});
    ASSERT_EQ(fast.length.value_or(-1), general ? std::ssize(*general) : -1);
    ASSERT_TRUE(verify({.board = board_from(board)}, fast).accepted);
    const std::uint64_t positions = block_search::count_positions(puzzle, {});
    ASSERT_EQ(solve({.board = board_from(board), .question = Question::count}).positions,
              positions);
    if (positions < 2000) {
      ASSERT_EQ(brute({.board = board_from(board)}).length, fast.length);
      ASSERT_EQ(brute({.board = board_from(board), .question = Question::count}).positions,
                positions);
      const auto farthest = block_search::lanes::farthest_position(puzzle, positions);
      const auto expected = block_search::farthest_position(puzzle, positions);
      ASSERT_EQ(farthest ? farthest->moves : -1, expected ? expected->moves : -1);
    }
    unsolvable += fast.length ? 0 : 1;
    several_moves += fast.length > 1 ? 1 : 0;
  }
  EXPECT_GT(unsolvable, 20);
  EXPECT_GT(several_moves, 10);
}

TEST(Rush, StoredBoardsHaveTheirMovesAndClusters) {
  auto tables = test::files_in(test::shared_path("problems/rush/cases"), ".tsv");
  tables.push_back(test::source_dir() / "tests/fixtures/rush/boards.tsv");
  for (const std::filesystem::path& path : tables) {
    const std::string text = test::read_text(path);
    std::istringstream rows{text.substr(text.find('\n'))};
    std::string board;
    std::uint64_t cluster = 0;
    for (int moves = 0; rows >> moves >> board >> cluster;) {
      const Solution solution = solve({.board = board_from(board)});
      EXPECT_EQ(solution.length.value_or(-1), moves) << board;
      EXPECT_TRUE(verify({.board = board_from(board)}, solution).accepted) << board;
      EXPECT_EQ(solve({.board = board_from(board), .question = Question::count}).positions, cluster)
          << board;
    }
    EXPECT_TRUE(rows.eof()) << path;
  }
}

TEST(Rush, ReadsEveryFormAndKeepsTheLetters) {
  const std::string text = concat(two_move_board(), "\n99 ", two_move_board(),
                                  " 0\nAA.X..\n...X..\n......\n...x..\n......\n......\n");
  const std::string answers = test::solved("rush", text);
  EXPECT_THAT(answers, testing::MatchesRegex("(2 X[+][1-4] A[+]4\n){3}"));
  EXPECT_EQ(test::strict_refusal("rush", text), "");
}

TEST(Rush, RefusesWithPlaceAndCause) {
  struct Case {
    std::string text;
    std::string_view place;
    std::string_view cause;
  };
  for (const Case& bad :
       std::vector<Case>{{"AAooooo\n", "1:8", "found 7 characters"},
                         {two_move_board() + "o\n", "1:37", "found 37 characters"},
                         {padded_board("AAb"), "1:3", "car `b` to have two cells"},
                         {padded_board("BB"), "1:1", "name it with --car"},
                         {padded_board("oAoooooA"), "1:2", "horizontal"},
                         {padded_board("AAoooBB"), "1:7", "row 2, column 1"},
                         {padded_board("AAoB"), "1:4", "two cells or more"},
                         {"7 " + padded_board("AAoA") + " 7\n", "1:6", "unbroken"},
                         {"7 " + two_move_board() + "\n7 ", "1:39", "cluster size"},
                         {"AA....\n......\n.BB...\n..B...\n......\n......\n", "4:3", "car `B`"},
                         {"AA....\n.....\n", "2:6", "6 cells in this row"},
                         {"AA....\n......\n", "2:7", "row 3"}}) {
    const std::string message = test::refusal("rush", bad.text);
    EXPECT_THAT(message, StartsWith(concat("<input>:", bad.place, ": "))) << bad.text;
    EXPECT_THAT(message, HasSubstr(std::string{bad.cause})) << bad.text;
  }
  EXPECT_THROW(std::ignore = solve({.board = {1, 1, "A"}}), InvalidInstance);
}

TEST(Rush, CheckReplaysAnyShortestSolution) {
  const auto fault = [](std::string_view output) {
    return test::mismatch("rush", two_move_board(), output, "2 X+1 A+4\n");
  };
  EXPECT_EQ(fault("2 X+3 A+4\n"), "");
  EXPECT_THAT(fault("3 X+1 A+1 A+3\n"), HasSubstr("in 3 moves, but the least is 2"));
  EXPECT_THAT(fault("2 B+1 A+4\n"), HasSubstr("no car `B`"));
  EXPECT_THAT(fault("1 A+4\n"), HasSubstr("move 1"));
  EXPECT_THAT(fault("-1\n"), HasSubstr("found `-1`"));
  EXPECT_NE(fault("2 X+1 A+3\n"), "");
}

TEST(Rush, OnlyACountOrABareLengthIsLeftUnproved) {
  const std::string input = concat(two_move_board(), '\n', padded_board("AAx"), '\n');
  EXPECT_THAT(test::verified("rush", input, test::certified("rush", input)),
              StartsWith("complete\ncomplete"));
  const Instance counting{.board = board_from(padded_board("AA")), .question = Question::count};
  EXPECT_EQ(solve(counting).positions, 5U);
  EXPECT_EQ(verify(counting, solve(counting)).proof, Proof::none);
  EXPECT_FALSE(verify({.board = counting.board}, solve(counting)).accepted);
  const Verdict bare = verify({.board = board_from(two_move_board())}, {.length = 2});
  EXPECT_TRUE(bare.accepted);
  EXPECT_EQ(bare.proof, Proof::none);
}

TEST(Rush, VerifyRejectsImpossibleForASolvedBoard) {
  const Verdict verdict = verify({.board = board_from("ooooooooooooooooAAoooooooooooooooooo")}, {});
  EXPECT_FALSE(verdict.accepted);
  EXPECT_EQ(verdict.reason, "the answer is -1, but the start is solved");
  EXPECT_TRUE(verify({.board = board_from(padded_board("AAox"))}, {}).accepted);
}

TEST(Rush, GeneratorKeepsToTheCarsAndTheMoves) {
  const std::string board =
      generate_file(entry(), {.seed = 1, .number = 12, .settings = {{"min-moves", 15}}});
  EXPECT_EQ(count_cars(board), 12);
  EXPECT_GE(solve({.board = board_from(board.substr(0, area))}).length, 15);
}

}  // namespace
}  // namespace quod::rush
