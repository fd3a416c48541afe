#include "quod/weights.hpp"

#include <gmock/gmock.h>

#include "core/solving/random.hpp"
#include "support/problems.hpp"

namespace quod::weights {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Weights, AnswersWithTheSignAndOnlyFromThePast) {
  EXPECT_EQ(test::solved("weights", "2 4\n? 1 2\n! 1 2 1\n? 1 2\n? 2 1\n0 0\n"),
            "UNKNOWN\n1\n-1\n");
}

TEST(Weights, RepeatedMeasurementsChangeNothing) {
  EXPECT_EQ(test::solved("weights", "3 5\n! 1 2 4\n! 2 3 0\n! 1 3 4\n! 1 2 4\n? 3 1\n0 0\n"),
            "-4\n");
}

TEST(Weights, ADatasetWithoutQuestionsPrintsNothing) {
  EXPECT_EQ(test::solved("weights", "2 1\n! 1 2 4\n2 1\n? 1 2\n0 0\n"), "UNKNOWN\n");
}

TEST(Weights, NamesTheLineOfAContradiction) {
  for (const auto refusal : {test::refusal, test::strict_refusal}) {
    EXPECT_THAT(refusal("weights", "3 4\n! 1 2 4\n! 2 3 1\n! 1 3 6\n? 1 2\n0 0\n"),
                HasSubstr("4:1: dataset 1: operation 3 is a contradiction: it measures 6 where "
                          "the difference is already known to be 5"));
  }
  EXPECT_THAT(test::refusal("weights", "999 2\n? 1 2\n! 7 7 1\n0 0\n"), HasSubstr("3:1: "));
}

TEST(Weights, ALongChainPasses32Bits) {
  Instance log{.sample_count = 300'001, .operations = {}};
  for (Sample sample = 1; sample < log.sample_count; ++sample) {
    log.operations.push_back({.from = sample, .to = sample - 1, .measured = 1'000'000'000});
  }
  log.operations.push_back({.from = 0, .to = 300'000});
  EXPECT_THAT(solve(log).differences, ElementsAre(-300'000'000'000'000));
  EXPECT_THROW((void)solve(log, {.memory_bytes = 1'000'000}), OutOfBudget);
}

TEST(Weights, IdleSamplesTakeNoMemory) {
  const Instance log{.sample_count = 1'000'000'000,
                     .operations = {{999'999'999, 5, 7}, {5, 999'999'999}, {5, 6}}};
  EXPECT_THAT(solve(log, {.memory_bytes = 1000}).differences, ElementsAre(-7, std::nullopt));
}

TEST(Weights, SpreadingTheSamplesOutChangesNoAnswer) {
  Random random{1};
  Instance dense{.sample_count = 500, .operations = {}};
  Instance sparse{.sample_count = 1'000'000'000, .operations = {}};
  for (int time = 0; time < 2000; ++time) {
    Operation operation{.from = random.below(500), .to = random.below(500)};
    if (random.one_in(4)) {
      operation.measured = 3 * (operation.to - operation.from);
    }
    dense.operations.push_back(operation);
    sparse.operations.push_back({operation.from << 20, operation.to << 20, operation.measured});
  }
  const Solution solution = solve_with_witness(sparse);
  EXPECT_EQ(solution.differences, solve(dense).differences);
  EXPECT_EQ(verify(sparse, solution).proof, Proof::complete);
}

TEST(Weights, OnlyValidateKeepsToTheContestGuarantees) {
  const std::string_view large = "3 3\n! 1 2 1000000\n! 2 3 1\n? 3 1\n0 0\n";
  EXPECT_EQ(test::solved("weights", large), "-1000001\n");
  EXPECT_THAT(test::strict_refusal("weights", large), HasSubstr("4:1: dataset 1: expected an ans"));
  const std::string_view same = "2 1\n? 2 2\n0 0\n";
  EXPECT_EQ(test::solved("weights", same), "0\n");
  EXPECT_THAT(test::strict_refusal("weights", same), HasSubstr("two different samples"));
  const std::string_view negative = "2 2\n! 1 2 -3\n? 2 1\n0 0\n";
  EXPECT_EQ(test::solved("weights", negative), "3\n");
  EXPECT_THAT(test::strict_refusal("weights", negative), HasSubstr("2:7: expected the difference"));
}

TEST(Weights, RefusesBadOperations) {
  EXPECT_THAT(test::refusal("weights", "2 1\n= 1 2\n0 0\n"), HasSubstr("2:1: expected an oper"));
  EXPECT_THAT(test::refusal("weights", "2 1\n? 1 3\n0 0\n"), HasSubstr("2:5: expected a sample"));
  EXPECT_THROW((void)solve({}), InvalidInstance);
  EXPECT_THROW((void)solve({.sample_count = 2, .operations = {{0, 2}}}), InvalidInstance);
  EXPECT_THROW((void)solve({.sample_count = 2, .operations = {{0, 1, 1'000'000'001}}}),
               InvalidInstance);
}

}  // namespace
}  // namespace quod::weights
