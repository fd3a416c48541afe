// Input past the limits of docs/limits.md, and memory that runs out.
#include "cli/cli_test.hpp"
#include "cli/supervisor.hpp"
#include "platform/host.hpp"
#include "support/every_problem.hpp"

namespace quod::test {
namespace {

#if defined(__SANITIZE_ADDRESS__)
constexpr bool has_address_sanitizer = true;
#elif defined(__has_feature)
constexpr bool has_address_sanitizer = __has_feature(address_sanitizer);
#else
constexpr bool has_address_sanitizer = false;
#endif

constexpr std::string_view no_room_for_sanitizer = "AddressSanitizer alone exceeds a tight limit";

/// Runs quod on what the shell command `feed` writes. In it, `repeat TEXT` never ends.
Outcome confined(std::string_view feed, std::string_view arguments, int mebibytes = 256) {
  constexpr int encoding_tables = 33;  // They take address space, though hardly any memory.
  return shell(concat(R"(repeat() { yes "$1$1$1$1$1$1$1$1" | tr -d '\n'; }; (ulimit -v )",
                      (mebibytes + encoding_tables) * 1024, "; exec timeout 60 quod ", arguments,
                      ") < <(exec 2>/dev/null; ", feed, ')'));
}

void expect_confined_refusal(std::string_view feed, std::string_view arguments,
                             std::string_view cause, int mebibytes = 256) {
  const Outcome outcome = confined(feed, arguments, mebibytes);
  EXPECT_EQ(outcome.exit_code, 2) << feed;
  EXPECT_THAT(outcome.err, testing::ContainsRegex(concat("<stdin>:[0-9]+:[0-9]+: [^\n]*", cause)))
      << feed;
}

class Confined : public Program {
 protected:
  void SetUp() override {
    if (has_address_sanitizer) {
      GTEST_SKIP() << no_room_for_sanitizer;
    }
    if (all_entries().size() < 16) {
      GTEST_SKIP() << "this build has only some of the problems";
    }
  }
};

TEST_P(EveryProblem, EndlessInputIsRefusedInLittleMemory) {
  if (has_address_sanitizer) {
    GTEST_SKIP() << no_room_for_sanitizer;
  }
  const std::string example_file = concat("examples/", entry().facts().slug, ".txt");
  for (const std::string& feed : std::vector<std::string>{
           "repeat 1111", "repeat '(((('", "repeat '    '", "yes ''", "repeat '\u200B'",
           "printf '~~~'; repeat ....", "head -n 1 " + example_file + "; yes ''"}) {
    expect_confined_refusal(feed, concat("solve ", name()), "at most");
  }
  expect_confined_refusal("cat /dev/zero", concat("solve ", name()), "a NUL byte");
}

TEST_P(EveryProblem, GenRefusesASizePastItsLimit) {
  const std::int64_t largest = entry().generator().main_dimension.accepted.most;
  const Outcome outcome = shell(concat("quod gen ", name(), " --seed 1 --size ", largest + 1));
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_THAT(outcome.err, HasSubstr(concat(" to ", largest, ')')));
}

TEST_F(Confined, AHeaderAloneCostsNoMemory) {
  struct Header {
    std::string_view problem;
    std::string_view at_limits;
    std::string_view past_limits;
  };
  for (const auto& [problem, at_limits, past_limits] : std::initializer_list<Header>{
           {"snake", "5000 5000", "5000 5001"},
           {"capture", "40000 40000", "40001 40000"},
           {"stylish", "1000000000 1000000000", "1000000001 1"},
           {"automaton", "4000000 7 1 1 1 1", "4000001 7 1 1 1 1"},
           {"outlier", "1000000", "1000001"},
           {"sliding", "10000 10000", "4294967296 4294967296"},
           {"weights", "1000000000 1000000000", "2 1000000001"},
           {"light", "100000000 64 100000000", "100000000 65 1"},
           {"company", "1000000000 1000000000", "1000000001 1"},
           {"spacing", "1000000000 1000000000", "9 1000000001"},
       }) {
    constexpr int program_alone = 24;
    const std::string solve = concat("solve ", problem);
    expect_confined_refusal(concat("echo ", at_limits), solve, "found the end", program_alone);
    expect_confined_refusal(concat("echo ", past_limits), solve, " to [0-9]+\\), found",
                            program_alone);
  }
}

TEST_F(Confined, ACountThatTheDataDoesNotUseCostsNoMemory) {
  EXPECT_EQ(confined("echo 1000000000 1 1 1 1000000000 0 0", "solve company", 24).out, "1\n");
  EXPECT_EQ(confined("echo '1000000000 1 ? 1 1000000000 0 0'", "solve weights", 24).out,
            "UNKNOWN\n");
}

TEST_F(Confined, LongValuesAndLargeBoardsAreRefused) {
  expect_confined_refusal("echo 1; repeat 7 | head -c 1000001", "solve ginkgo",
                          "at most 1000000 digits");
  expect_confined_refusal("echo 1; repeat 7 | head -c 100001", "solve outlier",
                          "at most 100000 characters");
  expect_confined_refusal("echo 1 1e10000", "solve outlier", "exponent");
  expect_confined_refusal("echo 0 0 0 1 1 1; repeat . | head -c 501", "solve cubic", "at most 500");
  expect_confined_refusal("yes '. . .'", "solve zip", "at most 200 rows");
  expect_confined_refusal("yes '[]'", "solve numbrix", "at most 200 rows");
  expect_confined_refusal("yes AB | head -n 33", "solve blocks", "at most 32 rows");
}

TEST_F(Confined, GiantSgfIsRefusedButDeepSgfIsRead) {
  expect_confined_refusal("printf '(;C['; repeat comment", "solve capture", "a file of at most");
  expect_confined_refusal("printf '(;SZ[53])'", "solve capture", "1 to 52");
  expect_confined_refusal("printf '('; repeat ';B[]' | head -c 8000000", "solve capture",
                          "values on the main line");
  EXPECT_EQ(
      confined("repeat '(;' | head -c 2000000; repeat ')' | head -c 1000000", "solve capture").out,
      "0\n");
}

TEST_F(Confined, GiantCertificatesAreRefused) {
  const std::string_view verify = "verify spacing examples/spacing.txt -";
  expect_confined_refusal("cat /dev/zero", verify, "a NUL byte");
  expect_confined_refusal("yes ''", verify, "a gap of at most");
  expect_confined_refusal("repeat '[]'", verify, "a gap of at most");
  expect_confined_refusal(R"(printf '{"a":'; repeat '[')", verify, "more than 64 deep");
  expect_confined_refusal(R"(printf '{"a":'; repeat 1111)", verify, "a number of at most");
  expect_confined_refusal(R"(printf '{"a'; repeat ',,,,')", verify, "a number of at most");
  expect_confined_refusal(R"(printf '{'; printf '"%d":0,' {1..300}; echo '}')", verify, "256 keys");
}

TEST_F(Confined, AnEndlessOutputIsAWrongAnswer) {
  for (const std::string_view problem : {"spacing", "snake", "zip", "blocks", "rush"}) {
    for (const std::string_view feed : {"cat /dev/zero", "yes ''", "yes 1", "repeat '\u200B'"}) {
      const Outcome outcome =
          confined(feed, concat("check ", problem, " examples/", problem, ".txt -"));
      EXPECT_EQ(outcome.exit_code, 1) << problem << ' ' << feed;
    }
  }
}

TEST_F(Confined, ManyThreadsDoNotUseUpTheMemory) {
  const std::string_view feed = "quod gen sliding --seed 1 --size max --datasets 200";
  const Outcome outcome = confined(feed, "solve sliding --threads 1024");
  EXPECT_EQ(outcome.exit_code, 0) << outcome.err;
  EXPECT_EQ(outcome.out, confined(feed, "solve sliding").out);
}

TEST(Supervisor, ASearchNeverGetsAllOfTheMachine) {
  const cli::Supervisor supervisor{cli::Arguments{}};
  EXPECT_GT(supervisor.budget().memory_bytes, host::memory_in_use());
  EXPECT_LT(supervisor.budget().memory_bytes, host::installed_memory());
}

TEST_F(Confined, RunningOutOfMemoryGivesUp) {
  struct Hunger {
    std::string_view feed;
    std::string_view arguments;
    int mebibytes = 24;
  };
  for (const auto& [feed, arguments, mebibytes] : std::initializer_list<Hunger>{
           {"echo 9 1000000000; yes 1", "solve spacing"},
           {"echo 1000000000 1; yes a", "solve stylish"},
           {"echo 40000 40000; yes 0", "solve capture"},
           {"quod gen snake --seed 1 --size 1000 --shape full", "solve snake"},
           {"quod gen snake --seed 1 --size 30 --shape full", "solve snake --count --threads 2"},
           {"echo 1; repeat 7 | head -c 1000000; echo ' 10'", "solve ginkgo", 12},
           {"quod gen blocks --seed 1 --size 8", "solve blocks --count"},
           {R"(printf '{"a":['; repeat 1,)", "verify spacing examples/spacing.txt -"},
           {"true", "gen capture --seed 1 --size 40000"},
       }) {
    const Outcome outcome = confined(feed, arguments, mebibytes);
    EXPECT_EQ(outcome.exit_code, 3) << arguments;
    EXPECT_THAT(outcome.err, HasSubstr("ran out of memory")) << arguments;
  }
}

// Finding a path through this board passes the memory limit.
TEST_F(Confined, CheckTakesAValidPathWithoutSolving) {
  const std::string board = scratch.file("board", shell("quod gen snake --seed 1 --size 600").out);
  const std::string path = scratch.file("path", shell("quod solve snake " + board).out);
  const std::string check = concat("quod check snake --memory-limit 12 ", board, " ");
  expect_outcome(shell(check + path), 0, "accepted");
  EXPECT_EQ(shell(check + "-", "-1\n").exit_code, 3);
}

TEST_F(Confined, ALimitLowersOnlyAProofThatWasNotClaimed) {
  const std::string verify = "quod verify blocks examples/blocks/century.txt -";
  std::string made = shell("quod solve blocks examples/blocks/century.txt --json").out;
  EXPECT_EQ(shell(verify + " --memory-limit 6", made).exit_code, 3);
  made.replace(made.find("complete"), std::string_view{"complete"}.size(), "feasible");
  EXPECT_EQ(shell(verify + " --memory-limit 6", made).out, "1 feasible\n");
  EXPECT_EQ(shell(verify, made).out, "1 complete\n");
}

}  // namespace
}  // namespace quod::test
