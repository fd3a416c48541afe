// The search over seeds, and the shrinking of what it finds.
#include "tester/campaign/hunt.hpp"

#include <gmock/gmock.h>

#include "tester/campaign/shrinking.hpp"
#include "tester/fake_problem.hpp"

namespace quod::test {
namespace {

tester::HuntResult hunted(const tester::Solution& solution, tester::HuntPlan plan) {
  const FakeProblem fake;
  if (!plan.test_for) {
    plan.test_for = counting_source(1).make;
  }
  return hunt({fake.problem, solution}, plan);
}

TEST(Hunt, FindsTheLeastFailingSeedOnAnyThreads) {
  for (const unsigned threads : {1U, 4U}) {
    const tester::HuntResult result =
        hunted(wrong_from(37), {.last_seed = 500, .threads = threads});
    ASSERT_TRUE(result.failure);
    EXPECT_EQ(result.failure->seed, 37U);
    EXPECT_EQ(result.totals.runs, 36U);
    EXPECT_EQ(result.totals.compared_inputs.size(), 36U);
  }
}

TEST(Hunt, RunsOneSeedEvenAfterTheDeadline) {
  EXPECT_EQ(hunted(wrong_from(99), {.last_seed = 50, .is_late = [] { return true; }}).totals.runs,
            1U);
}

TEST(Hunt, ABrokenPartCountsOnlyBeforeTheFirstFailure) {
  const tester::HuntPlan plan{.last_seed = 50, .threads = 4, .test_for = [](std::uint64_t seed) {
                                if (seed == 10) {
                                  throw tester::PartFailure{"broken"};
                                }
                                return counting_source(1).make(seed);
                              }};
  EXPECT_EQ(hunted(wrong_from(9), plan).failure->seed, 9U);
  EXPECT_THROW(hunted(wrong_from(11), plan), tester::PartFailure);
}

TEST(Hunt, ATimeLimitMustRecurOnOneDataset) {
  const tester::Solution slow = fake_solution([](const Row& row, ProcessRun& run) {
    if (row.size() > 1) {
      run.end.ending = Ending::cpu_limit;
    }
  });
  tester::HuntPlan plan{
      .test_for = [](std::uint64_t) { return tester::Test{.file = {"1 ", "2 "}}; }};
  EXPECT_EQ(hunted(slow, plan).totals.slow_files, 1U);
  plan.isolate_timeouts = false;
  EXPECT_TRUE(hunted(slow, plan).failure);
}

tester::Shrunk shrunk_row(const FakeProblem& fake, const tester::Solution& solution,
                          tester::TestFile file, std::uint64_t runs = 1000) {
  const tester::Referee referee{fake.problem, solution};
  return shrink_failure(referee, referee.try_test({.file = std::move(file)}), {.runs = runs});
}

TEST(Shrinker, ReachesTheLeastFailingInput) {
  const tester::Shrunk result = shrunk_row(FakeProblem{}, wrong_from(7), {"1 2 ", "3 12 4 ", "5 "});
  EXPECT_EQ(result.trial.test.file, tester::TestFile{"7 "});
  EXPECT_EQ(result.trial.test.origin, tester::Origin::validator);
  EXPECT_TRUE(result.finished);
}

TEST(Shrinker, KeepsTheInputValid) {
  FakeProblem fake;
  fake.is_valid = [](const Row& row) { return row.size() >= 2; };
  EXPECT_EQ(shrunk_row(fake, wrong_from(7), {"3 12 4 "}).trial.test.file, tester::TestFile{"7 0 "});
}

TEST(Shrinker, KeepsTheKindOfFailure) {
  const tester::Solution solution = fake_solution(
      [](const Row& row, ProcessRun& run) { run.end.code = row.front() < 5 ? 1 : 2; });
  EXPECT_EQ(shrunk_row(FakeProblem{}, solution, {"9 "}).trial.test.file, tester::TestFile{"5 "});
}

TEST(Shrinker, StopsWhenItsEffortIsSpent) {
  const tester::Shrunk result = shrunk_row(FakeProblem{}, wrong_from(7), {"900 "}, 10);
  EXPECT_FALSE(result.finished);
  EXPECT_LE(result.runs, 10U);
  EXPECT_TRUE(result.trial.failed());
}

}  // namespace
}  // namespace quod::test
