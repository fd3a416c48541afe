#include "quod/blocks.hpp"

#include <gmock/gmock.h>

#include <array>
#include <sstream>
#include <tuple>

#include "catalog/catalog.hpp"
#include "catalog/generation.hpp"
#include "core/solving/cells.hpp"
#include "generated/blocks_tool.hpp"
#include "puzzles/blocks/tool/format.hpp"
#include "support/certificates.hpp"
#include "support/files.hpp"
#include "support/problems.hpp"
#include "support/program.hpp"

namespace quod::blocks {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

constexpr std::array every_metric{Metric::move, Metric::slide, Metric::step};
constexpr std::string_view round_the_wall = "A..\n#b.\n\n...\n..A\n";

Instance puzzle_from(std::string_view text, Metric metric = Metric::move,
                     Question question = Question::solve) {
  TextSource source{text};
  Scanner in{source, Rules::tolerant};
  Instance puzzle = Format::read_with({}, in);
  puzzle.metric = metric;
  puzzle.question = question;
  return puzzle;
}

/// The fewest moves or -1, once the solution has been replayed.
std::int64_t replayed_length(const Instance& puzzle) {
  const Solution solution = solve(puzzle);
  const Verdict verdict = verify(puzzle, solution);
  EXPECT_TRUE(verdict.accepted) << verdict.reason;
  EXPECT_EQ(verdict.proof, Proof::complete);
  return solution.length.value_or(-1);
}

/// Pieces of scattered cells too, and goals that are often out of reach.
Instance any_small_puzzle(Random& random) {
  const int rows = random.between(1, 3);
  const int columns = random.between(2, 4);
  Instance puzzle{.start = {rows, columns}, .goal = {rows, columns, "."}};
  const std::string_view marks = ".....#abcd";
  char unused = 'p';
  for_each_cell(puzzle.start, [&](Cell cell) {
    puzzle.start[cell] = unused < 's' && random.one_in(4) ? unused++ : random.pick(marks);
  });
  std::size_t goals = random.between(1U, 2U);
  for (const auto& [name, cells] : sliding_pieces::pieces_in(puzzle.start)) {
    for (int attempt = 0; attempt < 4 && goals > 0; ++attempt) {
      const int down = random.between(-1, 1);
      const int across = random.between(-2, 2);
      Instance wider = puzzle;
      bool fits = true;
      for (const Cell cell : cells) {
        const Cell target{cell.row + down, cell.column + across};
        fits =
            fits && wider.goal.contains(target) && std::exchange(wider.goal[target], name) == ".";
      }
      if (fits && !fault_in_goal(wider)) {
        puzzle = wider;
        --goals;
        break;
      }
    }
  }
  return puzzle;
}

TEST(Blocks, AgreesWithBruteForceInEveryMetric) {
  Random random{6};
  int impossible = 0;
  int long_solutions = 0;
  for (int round = 0; round < 250; ++round) {
    Instance puzzle = any_small_puzzle(random);
    std::string text;
    Format::write(puzzle, text);
    puzzle.question = Question::count;
    if (solve(puzzle).positions > 300) {
      continue;  // Too slow for the brute force.
    }
    const Cell gate{random.below(puzzle.start.rows()), random.below(puzzle.start.columns())};
    if (puzzle.start[gate] == "." && round % 2 == 0) {
      puzzle.gates = {gate};
    }
    const std::uint64_t positions = brute(puzzle).positions.value();
    for (const Metric metric : every_metric) {
      SCOPED_TRACE(concat(name_of(metric), '\n', text));
      puzzle.metric = metric;
      puzzle.question = Question::count;
      ASSERT_EQ(solve(puzzle).positions, positions);
      puzzle.question = Question::solve;
      if (!fault_in_goal(puzzle)) {
        const std::int64_t length = replayed_length(puzzle);
        ASSERT_EQ(length, brute(puzzle).length.value_or(-1));
        impossible += length == -1 ? 1 : 0;
        long_solutions += length >= 3 ? 1 : 0;
      }
    }
  }
  EXPECT_GT(impossible, 30);
  EXPECT_GT(long_solutions, 30);
}

TEST(Blocks, ExamplesHaveTheirPublishedLengths) {
  for (const auto& [file, moves] : {std::pair{"blocks.txt", 81},
                                    {"blocks/dads-puzzle.txt", 59},
                                    {"blocks/eight-puzzle.txt", 31},
                                    {"blocks/century.txt", 99},
                                    {"blocks/quzzle.txt", 84},
                                    {"blocks/mas-puzzle.txt", 23}}) {
    const std::string text = test::read_text(test::source_dir() / "examples" / file);
    EXPECT_EQ(test::strict_refusal("blocks", text), "") << file;
    EXPECT_EQ(replayed_length(puzzle_from(text)), moves) << file;
  }
}

void expect_indexed_figures(const std::filesystem::path& folder) {
  std::istringstream index{test::read_text(folder / "index.tsv")};
  int puzzles = 0;
  for (std::string line; std::getline(index, line);) {
    std::istringstream row{line};
    std::string file;
    std::array<std::int64_t, 3> lengths{};
    std::uint64_t positions = 0;
    if (!(row >> file >> lengths[0] >> lengths[1] >> lengths[2] >> positions) ||
        positions >= 100'000) {
      continue;
    }
    ++puzzles;
    const std::string text = test::read_text(folder / file);
    EXPECT_EQ(solve(puzzle_from(text, Metric::step, Question::count)).positions, positions) << file;
    for (std::size_t metric = 0; metric < lengths.size(); ++metric) {
      EXPECT_EQ(replayed_length(puzzle_from(text, every_metric[metric])), lengths[metric]) << file;
    }
  }
  EXPECT_GT(puzzles, 0);
}

TEST(Blocks, ReproducesTheSmallerStoredFigures) {
  expect_indexed_figures(test::source_dir() / "tests/fixtures/blocks");
  if (const auto shared = test::shared_path("problems/blocks"); exists(shared / "index.tsv")) {
    expect_indexed_figures(shared);
  }
}

/// The king is `X`, and each pawn gets a character of its own.
Instance from_sliding(const std::string& dataset) {
  std::istringstream in{dataset};
  int rows = 0;
  int columns = 0;
  in >> rows >> columns;
  Instance puzzle{.start = {rows, columns}, .goal = {rows, columns, "."}, .metric = Metric::step};
  char pawn = '/';
  for_each_cell(puzzle.start, [&](Cell cell) {
    char mark = 0;
    in >> mark;
    if (mark == 'o') {
      pawn += pawn + 1 == 'X' ? 2 : 1;
      mark = pawn;
    }
    puzzle.start[cell] = mark == '*' ? '#' : mark;
    puzzle.goal[cell] = cell.row < 2 && cell.column < 2 ? 'X' : '.';
  });
  return puzzle;
}

TEST(Blocks, StepsMatchTheSlidingProblem) {
  const Entry* sliding = look_up("sliding");
  if (sliding == nullptr) {
    GTEST_SKIP() << "sliding is not in this build";
  }
  int solvable = 0;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    const auto dataset = generate_dataset(
        *sliding,
        {.seed = seed, .size = Size::tiny, .shape = seed % sliding->generator().shapes.size()}, 0);
    std::string text;
    std::string answer;
    dataset->write(text);
    dataset->answer({}, answer);
    const Instance puzzle = from_sliding(text);
    // An obstacle in the corner makes it a goal on a wall, which is refused here.
    const std::int64_t steps = fault_in_goal(puzzle) ? -1 : replayed_length(puzzle);
    ASSERT_EQ(concat(steps, '\n'), answer) << text;
    solvable += steps > 0 ? 1 : 0;
  }
  EXPECT_GT(solvable, 20);
}

TEST(Blocks, RefusesWithThePlace) {
  struct Case {
    std::string input;
    std::string_view message;
  };
  std::string tall;
  for (int row = 0; row < 33; ++row) {
    tall += ".\n";
  }
  for (const Case& bad : std::vector<Case>{
           {"A..\n..\n\n..A\n...\n", "2:3: expected 3 cells"},
           {"A.\n\n..A\n", "3:1: expected a goal of 1 row and 2 columns"},
           {"A.\n..\n\n.A\n", "4:1: expected a goal of 2 rows"},
           {"A.\n.A\n", "2:3: expected a blank line and the goal"},
           {"A.\n\n..\n", "3:1: expected a piece in the goal"},
           {"A.\n\n.a\n", "3:2: expected a piece of the start"},
           {"AA\n..\n\n.A\n.A\n", "4:2: expected `A` in the shape"},
           {"A#\n\n.A\n", "3:2: expected `#` or `.` where the start has a wall"},
           {"A.\n\nA#\n", "3:2: expected only the start's walls"},
           {"A.\n\n.A\n\nA.\n", "5:1: expected the end of the input"},
           {"Aé\n\n.A\n", "1:2: expected `.`, `#` or a piece's ASCII character, found `é`"},
           {"My puzzle\nA.\n\n.A\n", "2:3: expected 2 cells"},
           {"Klotski\nA.\n\n.A\n", "2:3: expected 7 cells"},
           {"```\nA.\n\n.A\n", "2:3: expected 3 cells"},
           {"A.\n\n.A\n```\n", "4:3: expected 2 cells"},
           {std::string(33, '.'), "1:33: expected a row of at most 32"},
           {tall, "33:1: expected at most 32 rows"},
       }) {
    EXPECT_THAT(test::refusal("blocks", bad.input), StartsWith(concat("<input>:", bad.message)));
    EXPECT_NE(test::strict_refusal("blocks", bad.input), "") << bad.input;
  }
}

TEST(Blocks, LibraryRefusesWhatTheReaderWould) {
  EXPECT_THROW(std::ignore = solve({}), InvalidInstance);
  EXPECT_THROW(std::ignore = solve({.start = {1, 2, "A"}, .goal = {2, 1, "A"}}), InvalidInstance);
  EXPECT_THROW(std::ignore = solve({.start = {1, 2, "A"}, .goal = {1, 2, "B"}}), InvalidInstance);
  EXPECT_THROW(std::ignore = solve({.start = {1, 2, " "}, .goal = {1, 2, " "}}), InvalidInstance);
}

TEST(Blocks, BackquotesAreAPieceUnlessTheyFenceBothEnds) {
  EXPECT_EQ(test::solved("blocks", "```.\n\n.```\n"), "1\n` R\n");
  EXPECT_EQ(test::solved("blocks", "~~~text\n7.\n\n.7\n~~~\n"), "1\n7 R\n");
}

TEST(Blocks, CommandWarnsOfAScatteredPieceAndCountsWithoutAGoal) {
  const test::Outcome scattered = test::run_quod({"solve", "blocks"}, "s.s.\n\n.s.s\n");
  EXPECT_EQ(scattered.out, "1\ns R\n");
  EXPECT_THAT(scattered.err, HasSubstr(":1:3: warning: the cells of `s` do not all touch"));
  EXPECT_EQ(test::run_quod({"solve", "blocks", "--count"}, "ab\n..\n\n..\n..\n").out, "6\n");
  EXPECT_EQ(test::run_quod({"solve", "blocks", "--count"}, "ab\n..\n\na.\n..\n").out, "12\n");
  EXPECT_EQ(test::run_quod({"solve", "blocks", "--count"}, ".\n\n.\n").out, "1\n");
  EXPECT_EQ(test::run_quod({"solve", "blocks", "--metric", "slide"}, "A..\n##.\n\n...\n..A\n").out,
            "2\nA RR\nA D\n");
}

TEST(Blocks, CheckReplaysTheOutput) {
  const auto mismatch = [](std::string_view output) {
    return test::mismatch("blocks", round_the_wall, output, "1\nA RRD\n");
  };
  EXPECT_EQ(mismatch("1\nA RLRRD\n"), "");
  EXPECT_THAT(mismatch("2\nA RR\nA D\n"), HasSubstr("in 2 moves, but the least is 1"));
  EXPECT_THAT(mismatch("1\nA RDR\n"), HasSubstr("move 1: `A` runs into `b` at row 2, column 2"));
  EXPECT_THAT(mismatch("1\nA D\n"), HasSubstr("runs into a wall"));
  EXPECT_THAT(mismatch("1\nA U\n"), HasSubstr("leaves the board"));
  EXPECT_THAT(mismatch("1\nA RR\n"), HasSubstr("`A` is not at its goal"));
  EXPECT_THAT(mismatch("1\na RRD\n"), HasSubstr("there is no piece `a`"));
  EXPECT_THAT(mismatch("1\nA rrd\n"), HasSubstr("expected a route"));
  EXPECT_THAT(mismatch("9999999999\nA R\n"), HasSubstr("the end of the output"));
  EXPECT_THAT(mismatch("-1\n"), HasSubstr("expected `1`"));
  EXPECT_THROW(test::mismatch("blocks", round_the_wall, "1\nA RRD\n", "-1\n"), InputError);
}

TEST(Blocks, VerifyHoldsMovesToTheMetric) {
  const Solution one_move{.length = 1, .witness = Witness{{{.piece = "A", .route = "RRD"}}}};
  EXPECT_EQ(verify(puzzle_from(round_the_wall), one_move).proof, Proof::complete);
  EXPECT_THAT(verify(puzzle_from(round_the_wall, Metric::slide), one_move).reason,
              HasSubstr("not one slide"));
  EXPECT_THAT(verify(puzzle_from(round_the_wall, Metric::step), one_move).reason,
              HasSubstr("not one step"));
  const std::string_view blocked = "Ab.\n\n..A\n";
  EXPECT_THAT(test::verified("blocks", blocked, test::certified("blocks", blocked)),
              StartsWith("complete"));
}

TEST(Blocks, BoardTooLargeToListIsStillScrambledAndSolvable) {
  EXPECT_GT(solve(puzzle_from(generate_file(entry(), {.seed = 1, .number = 8}))).length, 0);
}

TEST(Blocks, GeneratorMeetsMinMovesOrSaysThatItCannot) {
  for (std::size_t shape = 0; shape < generator().shapes.size(); ++shape) {
    const std::string text =
        generate_file(entry(), {.seed = 1, .shape = shape, .settings = {{"min-moves", 12}}});
    EXPECT_GE(replayed_length(puzzle_from(text)), 12) << text;
  }
  EXPECT_THROW((void)generate_file(entry(), {.number = 2, .settings = {{"min-moves", 50}}}),
               UsageError);
}

}  // namespace
}  // namespace quod::blocks
