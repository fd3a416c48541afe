#include "cli/cli_test.hpp"
#include "support/every_problem.hpp"

namespace quod::test {
namespace {

TEST_F(Program, PrintsHelpAndVersion) {
  EXPECT_THAT(shell("quod --version").out,
              testing::MatchesRegex("quod [0-9]+\\.[0-9]+\\.[0-9]+\n"));
  for (const std::string_view line :
       {"quod --help", "quod solve --help", "quod help gen", "quod show -h"}) {
    const Outcome outcome = shell(line);
    EXPECT_EQ(outcome.exit_code, 0);
    EXPECT_THAT(outcome.out, HasSubstr("Examples:\n  quod "));
  }
}

TEST_F(Program, BadUsageNamesItsCause) {
  expect_refusal("quod", "expected a command");
  expect_refusal("quod slove", "did you mean `solve`?");
  expect_refusal("quod solve", "PROBLEM is required");
  expect_refusal("quod solve snaek", "did you mean `snake`?");
  expect_refusal("quod solve examples/snake.txt snake", "the problem comes before the files");
  expect_refusal("quod solve snake examples", "it is a folder");
  expect_refusal("quod solve snake absent.txt", "cannot read absent.txt");
  expect_refusal("quod validate snake absent.txt", "cannot read absent.txt");
  expect_refusal("quod solve snake a b", "no use for the argument `b`");
  expect_refusal("quod solve snake --treads 2", "did you mean `--threads`?");
  expect_refusal("quod solve snake --threads 0", "--threads: expected");
  expect_refusal("quod solve snake --threads 1 --threads 2", "given twice");
  expect_refusal("quod solve snake --time-limit nan", "--time-limit: expected");
  expect_refusal("quod solve spacing examples/spacing.txt --dataset 3", "only 2 datasets");
  expect_refusal("quod gen spacing", "--seed");
  expect_refusal("quod gen spacing --seed=-1", "--seed: expected");
  expect_refusal("quod gen spacing --seed 1 --size huge", "tiny, small, max");
  expect_refusal("quod gen spacing --seed 1 --size 0", "the number of words");
  expect_refusal("quod gen spacing --seed 1 --shape lumpi", "did you mean `lumpy`?");
  expect_refusal("quod gen spacing --seed 1 --set Q=1", "only W, N");
  expect_refusal("quod gen spacing --seed 1 --set W=2", "the width");
  expect_refusal("quod gen snake --seed 1 --datasets 2", "holds exactly one");
}

TEST_F(Program, AMessageNamesTheFlagThatWasTyped) {
  expect_refusal("quod gen snake --seed 1 --min-moves 5", "snake has no option --min-moves");
  if (look_up("rush") != nullptr) {
    expect_refusal("quod gen rush --seed 1 --min-moves 99999", "quod: --min-moves: expected");
  }
}

TEST_F(Program, GenHonoursItsSettings) {
  EXPECT_THAT(shell("quod gen spacing --seed 1 --size 5 --set W=90000").out,
              StartsWith("90000 5\n"));
  EXPECT_EQ(shell("quod gen spacing --seed 1 --datasets 9 | quod validate spacing").out,
            "valid: 9 datasets\n");
}

TEST_P(EveryProblem, IsListedAndShownWithSpoilersOnlyIfAsked) {
  const std::string slug{entry().facts().slug};
  EXPECT_THAT(shell("quod list").out, HasSubstr(slug + "  "));
  EXPECT_THAT(shell("quod list --json").out, HasSubstr("\"slug\": \"" + slug + '"'));
  const std::string plain = run_quod({"show", std::string{name()}}).out;
  EXPECT_THAT(plain, HasSubstr("## Input"));
  EXPECT_THAT(plain, Not(HasSubstr("## Traps")));
  EXPECT_THAT(run_quod({"show", std::string{name()}, "--editorial"}).out,
              testing::AllOf(HasSubstr("## Traps"),
                             HasSubstr(std::string{entry().generator().shapes.back().purpose})));
}

TEST_P(EveryProblem, IsFoundByEachOfItsIdsInAnyCase) {
  for (const std::string_view id : entry().facts().judge_ids) {
    std::string upper{id};
    std::ranges::transform(upper, upper.begin(),
                           [](unsigned char letter) { return std::toupper(letter); });
    EXPECT_EQ(look_up(upper), &entry()) << id;
  }
  EXPECT_EQ(look_up(name()), &entry());
}

}  // namespace
}  // namespace quod::test
