#include "cli/cli_test.hpp"

namespace quod::test {
namespace {

TEST_F(Program, SolvesAFileOrStandardInput) {
  for (const std::string_view line :
       {"quod solve spacing examples/spacing.txt", "quod solve AOJ1333 < examples/spacing.txt",
        "cat examples/spacing.txt | quod solve spacing - --threads 2"}) {
    const Outcome outcome = shell(line);
    EXPECT_EQ(outcome.exit_code, 0);
    EXPECT_EQ(outcome.out, "2\n1\n");
    EXPECT_EQ(outcome.err, "");
  }
  EXPECT_EQ(shell("quod solve spacing examples/spacing.txt --dataset 2").out, "1\n");
}

TEST_F(Program, BadInputComesAfterTheAnswersBeforeIt) {
  const Outcome outcome = shell("quod solve spacing 2>&1", "9 2\n1 1\n9 2\n1 x\n0 0\n");
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_THAT(outcome.out, StartsWith("1\n<stdin>:4:3: expected"));
}

TEST_F(Program, WarningsGoToStandardError) {
  const Outcome outcome = shell("quod solve spacing", "Sample Input\n9 2\n1 1\n0 0\n");
  EXPECT_EQ(outcome.exit_code, 0);
  EXPECT_EQ(outcome.out, "1\n");
  EXPECT_THAT(outcome.err, StartsWith("<stdin>:1:1: warning: "));
}

TEST_F(Program, ValidateSaysNoToAnyFault) {
  EXPECT_EQ(shell("quod validate spacing examples/spacing.txt").exit_code, 0);
  EXPECT_EQ(shell("quod validate spacing", "9 2\n1 1 \n0 0\n").exit_code, 1);
  EXPECT_EQ(shell("quod validate spacing", "junk").exit_code, 1);
}

TEST_F(Program, AnswersBeforeTheInputEnds) {
  const Outcome outcome = shell(R"(coproc quod solve spacing
    printf '9 2\n1 1\n' >&"${COPROC[1]}"
    read -t 20 -r answer <&"${COPROC[0]}"
    echo "$answer"; echo 0 0 >&"${COPROC[1]}"; wait)");
  EXPECT_EQ(outcome.out, "1\n");
}

TEST_F(Program, TimeLimitKeepsTheAnswersSoFar) {
  // The writer never finishes, so only the limit can end this.
  const Outcome outcome =
      shell(concat("mkfifo ", scratch.path("in"), "; exec 3<>", scratch.path("in"),
                   "; printf '9 2\\n1 1\\n9 2' >&3; quod solve spacing --time-limit 1 <&3"));
  EXPECT_EQ(outcome.exit_code, 3);
  EXPECT_EQ(outcome.out, "1\n");
  EXPECT_EQ(outcome.err, "quod: gave up at the time limit\n");
}

TEST_F(Program, MemoryLimitCoversReading) {
  const Outcome outcome =
      shell("quod solve spacing --memory-limit 40 < <(echo 9 1000000000; yes 1)");
  EXPECT_EQ(outcome.exit_code, 3);
  EXPECT_THAT(outcome.err, HasSubstr("gave up at the memory limit"));
}

TEST_F(Program, ReportsAFullDiskAndIsQuietAtAClosedPipe) {
  expect_refusal("quod solve spacing examples/spacing.txt > /dev/full", "No space left");
  EXPECT_EQ(shell("quod gen spacing --seed 1 --datasets 100000 | head -1").err, "");
  EXPECT_EQ(shell("trap '' PIPE; quod gen spacing --seed 1 --datasets 100000 | head -1").err, "");
}

}  // namespace
}  // namespace quod::test
