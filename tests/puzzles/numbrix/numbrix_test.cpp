#include "quod/numbrix.hpp"

#include <gmock/gmock.h>

#include "families/paths/tool/brute.hpp"
#include "generated/numbrix_tool.hpp"
#include "puzzles/numbrix/rules.hpp"
#include "support/certificates.hpp"
#include "support/problems.hpp"

namespace quod::numbrix {
namespace {

using testing::HasSubstr;

TEST(Numbrix, FillsTheBoard) {
  EXPECT_EQ(test::solved("numbrix", "00 00 x\n01 04 00\n"), "2 3 x\n1 4 5\n");
  EXPECT_EQ(test::solved("numbrix", ".\n"), "1\n");
  EXPECT_EQ(test::solved("numbrix", "1 2\n4 3\n. .\n"), "1 2\n4 3\n5 6\n");
}

TEST(Numbrix, RefusesWithPlaceAndCause) {
  for (const auto& [text, message] : {std::pair{"1 | . .\n", "1:1: .*no walls"},
                                      {"1_ .\n", "1:1: .*no walls"},
                                      {". # .\n", "1:3: .*--hole MARK"},
                                      {"x . 3\n", "1:5: .*at most 2"},
                                      {"2 . 2\n", "1:5: .*twice"},
                                      {"x x\n", "1:1: .*at least one cell"}}) {
    EXPECT_THAT(test::refusal("numbrix", text), testing::ContainsRegex(message));
  }
}

TEST(Numbrix, CountsAPathAndItsReverse) {
  for (const auto& [side, count] : {std::pair{1, "1"}, {2, "8"}, {3, "40"}, {4, "552"}}) {
    EXPECT_EQ(solve({.board = {side, side}, .question = Question::count}).count, count);
  }
}

TEST(Numbrix, ExplainNamesTheGivensThatClash) {
  EXPECT_THAT(test::explained("numbrix", "1 . .\n. . 2\n"),
              HasSubstr("from the 1 at (1, 1) to the 2 at (2, 3) in 1 step, but they are farther"));
  EXPECT_THAT(test::explained("numbrix", "1 5 .\n. . .\n"), HasSubstr("must match"));
  EXPECT_THAT(test::explained("numbrix", "...\n.2.\n...\n"), HasSubstr("the 2 at (2, 2) is light"));
}

TEST(Numbrix, CheckTakesAnySolutionAndNamesTheFirstFault) {
  const auto fault = [](std::string_view output) {
    return test::mismatch("numbrix", "1 . x\n. . x\n", output, "1 2 x 4 3 x");
  };
  EXPECT_EQ(fault("1 4 x 2 3 x"), "");
  EXPECT_THAT(fault("1 2 x 3 4 x"), HasSubstr("step 3 of 4: (2, 1) shares no side"));
  EXPECT_THAT(fault("2 1 x 3 4 x"), HasSubstr("1 is given at (1, 1)"));
  EXPECT_THAT(fault("1 2 x 2 3 x"), HasSubstr("cell (2, 1): 2 is also at (1, 2)"));
  EXPECT_THAT(fault("1 2 0 4 3 x"), HasSubstr("cell (1, 3): expected `x`"));
}

TEST(Numbrix, EveryShapeHasExactlyOneSolution) {
  for (const Shape<Instance>& shape : generator().shapes) {
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
      Request request{.random = Random{seed}, .number = 2 + (seed % 3)};
      Instance puzzle = shape.make(request);
      puzzle.question = Question::count;
      EXPECT_EQ(numbered::answer_by_brute_force(Own::to_puzzle(puzzle), puzzle.question).count, "1")
          << shape.name << ' ' << seed;
    }
  }
}

}  // namespace
}  // namespace quod::numbrix
