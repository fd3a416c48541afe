#include "quod/stylish.hpp"

#include <gmock/gmock.h>

#include "generated/stylish_tool.hpp"
#include "support/problems.hpp"

namespace quod::stylish {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Stylish, ASumIsKnownThoughItsPartsAreNot) {
  EXPECT_EQ(test::solved("stylish", "2 4  ({ ....})  ( { }) x  0 0"), "0 -1 4 0\n");
}

TEST(Stylish, WholeWidthsFromOneToTwentySettleMore) {
  const Program round_pair{"(", ")"};
  EXPECT_THAT(solve({{"({[", "...]})"}, round_pair}).indentations, ElementsAre(0, 1));
  EXPECT_THAT(solve({{"({", std::string(40, '.') + "})"}, round_pair}).indentations,
              ElementsAre(0, 20));
  EXPECT_THAT(solve({{"((({{", "..........}})))"}, round_pair}).indentations, ElementsAre(0, 2));
}

TEST(Stylish, OnlyLeadingPeriodsIndent) {
  EXPECT_EQ(test::solved("stylish", "3 2  a.[. ... ...b..]  [[. ]]  0 0"), "0 6\n");
}

TEST(Stylish, NestsAMillionDeep) {
  const Instance programs{{"[", ".......]"},
                          {std::string(1'000'000, '['), std::string(1'000'000, ']')}};
  EXPECT_THAT(solve(programs).indentations, ElementsAre(0, 7'000'000));
  EXPECT_THROW((void)solve(programs, {.memory_bytes = 100'000}), OutOfBudget);
}

TEST(Stylish, AgreesWithBruteForceOnLongPrograms) {
  for (const Shape<Instance>& shape : generator().shapes) {
    Request request{.random = Random{2}, .size = Size::max, .number = 1000};
    const Instance programs = shape.make(request);
    ASSERT_EQ(solve(programs).indentations, brute(programs).indentations) << shape.name;
  }
}

TEST(Stylish, NamesTheLineThatBreaksAGuarantee) {
  for (const auto refusal : {test::refusal, test::strict_refusal}) {
    const auto fault = [&](std::string_view dataset) {
      return refusal("stylish", concat(dataset, "0 0\n"));
    };
    EXPECT_THAT(fault("1 1\n.a\nb\n"), HasSubstr("2:1: dataset 1: no style fits"));
    EXPECT_THAT(fault("2 1\n((\n...))\nb\n"), HasSubstr("3:1: dataset 1: no style fits"));
    EXPECT_THAT(fault("3 1\n(\n.a\n..)\nb\n"), HasSubstr("4:1: dataset 1: no style fits"));
    EXPECT_THAT(fault("1 1\n([)]\nb\n"), HasSubstr("2:1: dataset 1: expected `]`, found `)`"));
    EXPECT_THAT(fault("1 1\n(\n)\n"), HasSubstr("2:1: dataset 1: expected `)`, found the end"));
    EXPECT_THAT(fault("1 1\na\n}\n"), HasSubstr("3:1: dataset 1: `}` has no bracket to close"));
    EXPECT_THAT(fault("1 1\na\n.b\n"), HasSubstr("3:1: dataset 1: expected an unindented line"));
    EXPECT_THAT(fault("1 1\na;\nb\n"), HasSubstr("2:2: expected a Latin letter"));
  }
}

TEST(Stylish, OnlyValidateLimitsTheLineLength) {
  const std::string text = concat("1 1\n", std::string(81, 'a'), "\nb\n0 0\n");
  EXPECT_EQ(test::solved("stylish", text), "0\n");
  EXPECT_THAT(test::strict_refusal("stylish", text), HasSubstr("2:81: expected a line of at most"));
}

TEST(Stylish, LibraryChecksItsPreconditions) {
  EXPECT_THROW((void)solve({}), InvalidInstance);
  EXPECT_THROW((void)solve({.model = {"a"}, .unindented = {""}}), InvalidInstance);
  EXPECT_THROW((void)solve({.model = {"a b"}, .unindented = {"c"}}), InvalidInstance);
}

}  // namespace
}  // namespace quod::stylish
