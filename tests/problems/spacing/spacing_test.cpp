#include "quod/spacing.hpp"

#include <gmock/gmock.h>

#include "core/solving/random.hpp"
#include "problems/spacing/typesetter.hpp"
#include "support/certificates.hpp"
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

TEST(Spacing, RealLayoutThatIsNotBestIsRejected) {
  Random random{1};
  int worse = 0;
  for (int round = 0; round < 500; ++round) {
    Instance text{.width = random.between(7, 20), .word_lengths = std::vector<Columns>(9)};
    for (Columns& length : text.word_lengths) {
      length = random.between(1, (text.width - 1) / 2);
    }
    // Two words a line always fit.
    Solution pairs{.widest_gap = 1, .witness = Witness{.line_starts = {0, 2, 4, 6, 8}}};
    for (WordIndex word = 0; word < 8; word += 2) {
      pairs.widest_gap = std::max(
          pairs.widest_gap, text.width - text.word_lengths[word] - text.word_lengths[word + 1]);
    }
    if (pairs.widest_gap == solve(text).widest_gap) {
      continue;
    }
    ++worse;
    for (unsigned chosen = 1; chosen < 1U << 9U && worse < 40; chosen += 2) {
      pairs.witness->tighter_starts.clear();
      for (WordIndex word = 0; word < 9; ++word) {
        if ((chosen >> word & 1U) != 0) {
          pairs.witness->tighter_starts.push_back(word);
        }
      }
      ASSERT_THAT(verify(text, pairs).reason, HasSubstr("tighter_starts"));
    }
  }
  EXPECT_GT(worse, 40);
}

// Long enough for the sweep. A few kinds of length give holes, and texts where early breaks affect
// all later ones.
TEST(Spacing, LongTextsAgreeWithTheSinglePassAndVerify) {
  Random random{2};
  const Budget unlimited;
  Pacer pacer{unlimited};
  for (int round = 0; round < 400; ++round) {
    Instance text{.width = random.between(3, random.pick({9, 40, 300, 1'000'000'000})),
                  .word_lengths = std::vector<Columns>(random.between(300, 6000))};
    std::vector<Columns> kinds(random.pick({1, 2, 3, 50}));
    for (Columns& kind : kinds) {
      kind = random.near_ends(1, (text.width - 1) / 2);
    }
    for (Columns& length : text.word_lengths) {
      length = random.one_in(500) ? random.between(1, (text.width - 1) / 2) : random.pick(kinds);
    }
    const Solution solution = solve_with_witness(text);
    ASSERT_EQ(solution.widest_gap,
              least_widest_gap(text.width, text.word_lengths, FirstLine::full, pacer));
    ASSERT_EQ(verify(text, solution).reason, "");
  }
}

TEST(Spacing, ExplainsWithTheTextsOwnNumbers) {
  const std::string text = test::explained("spacing", "13 7\n3 1 4 1 5 6 2\n0 0\n");
  EXPECT_THAT(text, HasSubstr("the widest gap is 2 spaces"));
  EXPECT_THAT(text, HasSubstr("|###^^#.####.#|"));
}

}  // namespace
}  // namespace quod::spacing
