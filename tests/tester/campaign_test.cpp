#include "tester/campaign/campaign.hpp"

#include <gmock/gmock.h>

#include "tester/campaign/input_pool.hpp"
#include "tester/campaign/marking/marks.hpp"
#include "tester/fake_problem.hpp"

namespace quod::test {
namespace {

class Campaigns : public testing::Test {
 protected:
  using Kind = tester::Stage::Kind;
  using Log = std::vector<std::string>;

  /// A line for each event but those of progress.
  Log run(const tester::Solution& solution, const tester::CampaignPlan& plan = {}) const {
    Log log;
    tester::Campaign{fake.problem, plan,
                     [&](const tester::Event& event) {
                       if (std::string line = line_for(event); !line.empty()) {
                         log.push_back(std::move(line));
                       }
                     }}
        .run(solution);
    return log;
  }

  static std::string line_for(const tester::Event& event) {
    if (const auto* found = std::get_if<tester::FailureFound>(&event)) {
      return concat("failed at ", found->number, " after ", found->seeds_passed);
    }
    if (const auto* shown = std::get_if<tester::Counterexample>(&event)) {
      return "shown " + shown->trial->test.file.front();
    }
    if (const auto* summary = std::get_if<tester::NoFailure>(&event)) {
      return concat("none in ", summary->all.runs);
    }
    const auto* name = std::ranges::find(names, event.index(), &Name::first);
    return name == names.end() ? "" : name->second;
  }

  static tester::InputSource broken_source() {
    return {.count = [] { return std::uint64_t{1}; },
            .make = [](std::uint64_t) -> tester::Test { throw tester::PartFailure{"broken"}; }};
  }

  using Name = std::pair<std::size_t, const char*>;
  static inline const std::array<Name, 5> names{
      {{tester::Event{tester::StagePassed{}}.index(), "passed"},
       {tester::Event{tester::StageAbandoned{}}.index(), "abandoned"},
       {tester::Event{tester::ShrinkingEnded{}}.index(), "shrunk"},
       {tester::Event{tester::ShrinkingSkipped{}}.index(), "not shrunk"},
       {tester::Event{tester::GrowthMeasured{}}.index(), "growth"}}};

  FakeProblem fake;
};

TEST_F(Campaigns, RunsTheStagesInOrderUntilOneFails) {
  fake.stage_list = {{Kind::stored, counting_source(3)},
                     {Kind::further, counting_source(0)},
                     {Kind::seeds, counting_source(10)},
                     {Kind::largest, counting_source(20)}};
  EXPECT_EQ(run(wrong_from(99)), (Log{"passed", "passed", "passed", "none in 33"}));
  EXPECT_EQ(run(wrong_from(8)), (Log{"passed", "failed at 8 after 7", "shrunk", "shown 8 "}));
}

TEST_F(Campaigns, SeedsOrAnOwnInputLeaveOutTheOtherStages) {
  fake.stage_list = {{Kind::stored, broken_source()}, {Kind::seeds, counting_source(10)}};
  EXPECT_EQ(run(wrong_from(99), {.seeds = Range{20, 24}}), (Log{"passed", "none in 5"}));
  EXPECT_EQ(run(wrong_from(99), {.own_test = tester::Test{.file = {"1 "}}}), Log{"passed"});
}

TEST_F(Campaigns, ABrokenPartEndsOnlyAnOptionalStage) {
  fake.stage_list = {{Kind::further, broken_source()}, {Kind::seeds, counting_source(2)}};
  EXPECT_EQ(run(wrong_from(99)), (Log{"abandoned", "passed", "none in 2"}));
  fake.stage_list = {{Kind::seeds, broken_source()}};
  EXPECT_THROW(run(wrong_from(99)), tester::PartFailure);
}

TEST_F(Campaigns, TheReferenceIsSparedTheLargestInputs) {
  fake.stage_list = {{Kind::seeds, counting_source(2)}, {Kind::largest, counting_source(9), "", 1}};
  tester::Solution solution = wrong_from(5);
  solution.is_reference = true;
  EXPECT_EQ(run(solution), (Log{"passed", "none in 2"}));
}

TEST_F(Campaigns, AWrongAnswerIsNotShrunkWithoutAReference) {
  fake.has_reference = false;
  fake.stage_list = {{Kind::stored, counting_source(2)}};
  EXPECT_EQ(run(wrong_from(2)), (Log{"failed at 2 after 0", "not shrunk", "shown 2 "}));
}

TEST_F(Campaigns, ATimeLimitOnAScalableInputIsMeasured) {
  tester::InputSource source = counting_source(1);
  source.make_scaled = [](std::uint64_t, std::int64_t) { return tester::Test{.file = {"1 "}}; };
  fake.stage_list = {{Kind::largest, source}};
  EXPECT_EQ(
      run(fake_solution([](const Row&, ProcessRun& run) { run.end.ending = Ending::cpu_limit; })),
      (Log{"failed at 1 after 0", "growth", "shown 1 "}));
}

TEST_F(Campaigns, AGeneratorThatIgnoresItsSeedTestsNothing) {
  tester::InputSource source = counting_source(5);
  source.make = [](std::uint64_t) { return tester::Test{.file = {"1 "}}; };
  fake.stage_list = {{Kind::seeds, source}};
  fake.problem.suite.has_generator = true;
  EXPECT_THROW(run(wrong_from(99)), UsageError);
}

TEST_F(Campaigns, MarksEachSubmissionWhateverTheOthersDo) {
  const tester::MarkSheet sheet =
      mark_all(fake.problem,
               {{"right", [] { return wrong_from(99); }},
                {"wrong", [] { return wrong_from(4); }},
                {"broken", []() -> tester::Solution { throw tester::CompileError{"error: no"}; }}},
               2, [](const tester::Event&) {});
  EXPECT_EQ(sheet.rows[0].passed, 5U);
  EXPECT_EQ(sheet.rows[1].passed, 3U);
  EXPECT_EQ(sheet.rows[2].verdict, tester::compile_error);
}

std::optional<std::string> with_one_more_digit(const std::string& input, std::uint64_t seed) {
  return concat(input, seed % 10);
}

TEST(InputPool, GrowsTheSameValidInputsInAnyOrder) {
  const auto is_sorted = [](const std::string& text) { return std::ranges::is_sorted(text); };
  const tester::InputPool pool{{"21", "01"}, with_one_more_digit, is_sorted};
  const tester::InputPool twin{{"21", "01"}, with_one_more_digit, is_sorted};
  std::vector<std::string> grown;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    grown.push_back(pool.grow(seed, false));
    EXPECT_TRUE(is_sorted(grown.back())) << grown.back();
  }
  for (std::uint64_t seed = 100; seed-- > 0;) {
    EXPECT_EQ(twin.grow(seed, false), grown[seed]);
  }
  EXPECT_GT(std::set(grown.begin(), grown.end()).size(), 50U);
}

TEST(InputPool, IsEmptyIfNothingIsAccepted) {
  const auto refuses = [](const std::string&) { return false; };
  EXPECT_TRUE(tester::InputPool({"1"}, with_one_more_digit, refuses).empty());
}

}  // namespace
}  // namespace quod::test
