#include "quod/spacing.hpp"

#include <gmock/gmock.h>

#include "support/problems.hpp"

namespace quod::spacing {
namespace {

using testing::HasSubstr;

TEST(Spacing, OneLineIsNotStretched) {
  EXPECT_EQ(solve({.width = 80'000, .word_lengths = {1, 1}}).widest_gap, 1);
}

TEST(Spacing, FillingLinesGreedilyIsNotBest) {
  // Greedy sets 1 1 1 1 on the first line, which leaves 1 and 3 to share the second.
  EXPECT_EQ(solve({.width = 8, .word_lengths = {1, 1, 1, 1, 1, 3, 3, 3}}).widest_gap, 3);
}

TEST(Spacing, LargestAnswerAtTheLargestWidth) {
  const Columns half = 499'999'999;
  EXPECT_EQ(solve({.width = 1'000'000'000, .word_lengths = {1, half, half, half}}).widest_gap,
            half + 1);
}

TEST(Spacing, LibraryChecksItsPreconditions) {
  EXPECT_THROW((void)solve({.width = 10, .word_lengths = {}}), InvalidInstance);
  EXPECT_THROW((void)solve({.width = 10, .word_lengths = {1, 5}}), InvalidInstance);
  EXPECT_THROW((void)solve({.width = 10, .word_lengths = {0, 1}}), InvalidInstance);
}

TEST(Spacing, KeepsToItsMemoryBudget) {
  const Instance text{.width = 1'000'000, .word_lengths = std::vector<Columns>(100'000, 1)};
  EXPECT_THROW((void)solve(text, {.memory_bytes = 100'000}), OutOfBudget);
}

TEST(Spacing, OnlyValidateKeepsToTheContestLimits) {
  const std::string_view wide = "80001 2\n1 1\n0 0\n";
  EXPECT_EQ(test::solved("spacing", wide), "1\n");
  EXPECT_THAT(test::strict_refusal("spacing", wide),
              HasSubstr("1:1: expected the width W (3 to 80000)"));
}

TEST(Spacing, NamesAWordThatIsTooLong) {
  EXPECT_THAT(test::refusal("spacing", "10 2\n4 5\n0 0\n"),
              HasSubstr("2:3: expected a word's length"));
}

}  // namespace
}  // namespace quod::spacing
