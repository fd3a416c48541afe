#include "quod/zip.hpp"

#include <gmock/gmock.h>

#include "families/paths/tool/brute.hpp"
#include "generated/zip_tool.hpp"
#include "puzzles/zip/rules.hpp"
#include "support/certificates.hpp"
#include "support/problems.hpp"

namespace quod::zip {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

TEST(Zip, ReadsEverySpellingOfABoard) {
  for (const std::string_view text :
       {"2 3\n1 . .\n2 . .\n", "1 0 0\n2 . 00\n", "1 -1 -1\n2 -1 -1\n", "1..\n2..\n",
        "2 3\n1..\n2..\n", "[[1, 0, 0],\n [2, 0, 0]]\n", "[\n[1,0,0],\n[2,0,0],\n]\n",
        "|1\t.\t.|\n02_ ._ ._\n", "1..xx\n2..XX\n", "1_..\n2..\n", "1_ ._ .\n2 . . |\n"}) {
    EXPECT_EQ(test::solved("zip", text), "6\n1 1\n1 2\n1 3\n2 3\n2 2\n2 1\n") << text;
    EXPECT_EQ(test::strict_refusal("zip", text), "") << text;
  }
}

TEST(Zip, FirstLineIsAHeaderOnlyIfItsBoardFollows) {
  EXPECT_EQ(test::solved("zip", "1 2\n"), "2\n1 1\n1 2\n");
  EXPECT_EQ(test::solved("zip", "1 2\n2 1\n"), "2\n1 2\n1 1\n");
  EXPECT_EQ(test::solved("zip", "2 1\n. .\n"), "4\n1 2\n2 2\n2 1\n1 1\n");
  EXPECT_EQ(test::solved("zip", "1 2\n1 2\nSample Output 1\n2\n"), "2\n1 1\n1 2\n");
}

TEST(Zip, RowIsNeverSkippedAsAHeading) {
  EXPECT_EQ(test::solved("zip", "xx.\n.21\n"), "-1\n");
  EXPECT_THAT(test::refusal("zip", ". oo .\n1 . 2\n"), StartsWith("<input>:1:3: "));
  EXPECT_THAT(test::refusal("zip", "° ° °\n1 . 2\n"), StartsWith("<input>:1:1: "));
}

TEST(Zip, RefusesWithPlaceAndCause) {
  struct Case {
    std::string text;
    std::string_view place;
    std::string_view cause;
  };
  for (const Case& bad : std::vector<Case>{
           {"1 . .\n. # 2\n", "2:3", "name the missing ones with --hole"},
           {"1 > 2\n", "1:3", "only --hint"},
           {"1 . .\n. 2\n", "2:4", "expected 3 cells"},
           {"1 . .\n. 2 . .\n", "2:7", "found 4"},
           {"3 3\n1 . .\n. . 2\n", "3:6", "expected 3 rows"},
           {"1 3\n1 . .\n. . 2\n", "3:1", "expected 1 row"},
           {"1 . 2\n. 2 .\n", "2:3", "2 twice"},
           {"1 . 2\n. 4 .\n", "2:3", "no 3"},
           {". 1 .\n", "1:3", "only 1"},
           {"5000 5000\n", "1:1", "from 1 to 200"},
           {"1.2" + std::string(198, '.'), "1:201", "at most 200 cells"},
           {"1\n2\n" + joined(std::string(199, '.'), "\n"), "201:1", "at most 200 rows"}}) {
    EXPECT_THAT(test::refusal("zip", bad.text), StartsWith(concat("<input>:", bad.place, ": ")));
    EXPECT_THAT(test::refusal("zip", bad.text), HasSubstr(bad.cause));
  }
}

TEST(Zip, CheckTakesAnySolutionAndNamesTheFirstWrongStep) {
  const std::string_view board = "1 . .\n. . .\n. . 2\n";
  const std::string_view by_rows = "9 1 1 1 2 1 3 2 3 2 2 2 1 3 1 3 2 3 3";
  const auto fault = [&](std::string_view input, std::string_view output) {
    return test::mismatch("zip", input, output, by_rows);
  };
  EXPECT_EQ(fault(board, "9 1 1 2 1 3 1 3 2 2 2 1 2 1 3 2 3 3 3"), "");
  EXPECT_THAT(fault(board, "-1"), HasSubstr("expected a solution"));
  EXPECT_THAT(fault(board, "9 1 2"), HasSubstr("step 1 of 9: the path starts at (1, 2)"));
  EXPECT_THAT(fault(board, "9 1 1 2 2"), HasSubstr("step 2 of 9: (2, 2) shares no side"));
  EXPECT_THAT(fault(board, "9 1 1 1 2 1 1"), HasSubstr("step 3 of 9: (1, 1) is visited twice"));
  EXPECT_THAT(fault(board, "9 1 1 1 2 1 3 2 3 3 3"), HasSubstr("step 5 of 9: (3, 3) has the last"));
  EXPECT_THAT(fault("1_..\n...\n..2\n", "9 1 1 2 1"), HasSubstr("step 2 of 9: a wall"));
  EXPECT_THAT(fault("12.\n3..\n..4\n", "9 1 1 2 1"), HasSubstr("number 3, but 2 comes first"));
}

TEST(Zip, ProvesThatThereIsNoSolution) {
  for (const auto& [text, kind] : {std::pair{"x1x\n2..\nx.x\n", "\"colours"},
                                   {"1.\n.2\n", "end_colours"},
                                   {"1.|.2\n", "disconnected"},
                                   {"12..\n..xx\n", "dead_ends"},
                                   {"1.xx..\n2.....\n", "cut_cell"}}) {
    const std::string certificate = test::certified("zip", text);
    EXPECT_THAT(certificate, HasSubstr(kind));
    EXPECT_THAT(test::verified("zip", text, certificate), StartsWith("complete"));
  }
}

TEST(Zip, EveryShapeHasExactlyOneSolution) {
  for (const Shape<Instance>& shape : generator().shapes) {
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
      Request request{.random = Random{seed}, .number = 2 + (seed % 4)};
      Instance puzzle = shape.make(request);
      puzzle.question = Question::count;
      EXPECT_EQ(numbered::answer_by_brute_force(Own::to_puzzle(puzzle), puzzle.question).count, "1")
          << shape.name << ' ' << seed;
    }
  }
}

TEST(Zip, LibraryRefusesWhatIsNoPuzzle) {
  EXPECT_THROW((void)solve({}), InvalidInstance);
  for (const Square last : {Square{.number = 3}, {.number = -2}, {.number = 2, .missing = true}}) {
    const Instance puzzle{.board = {1, 2, std::vector{Square{.number = 1}, last}}};
    EXPECT_THROW((void)solve(puzzle), InvalidInstance);
    EXPECT_THROW((void)verify(puzzle, {}), InvalidInstance);
  }
}

}  // namespace
}  // namespace quod::zip
