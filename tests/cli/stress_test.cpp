// judge and stress, on programs that are wrong or misbehave.
#include <filesystem>

#include "cli/cli_test.hpp"
#include "platform/folders.hpp"
#include "tester/toolchain/shell_words.hpp"

namespace quod::test {
namespace {

// Says 1 for every text, which is wrong as soon as a gap must be wider.
constexpr std::string_view always_one = R"(awk 'NR % 2 == 0 { print 1 }')";

class Stress : public Program {
 protected:
  /// Hunts briefly with a shell line as the solution.
  static Outcome with_script(std::string_view script, std::string_view options = "--seeds 1..2") {
    return shell(concat("quod stress spacing ", options, " -- sh -c ", shell_quoted(script)));
  }

  [[nodiscard]] Outcome with_source(
      std::string_view name, std::string_view text,
      std::string_view options = "--seeds 1..1 --shrink-runs 3") const {
    return shell(
        concat("quod stress spacing ", shell_quoted(scratch.file(name, text)), ' ', options));
  }

  static void expect_verdict(const Outcome& outcome, const std::string& verdict) {
    EXPECT_EQ(outcome.exit_code, 1) << outcome.out << outcome.err;
    EXPECT_THAT(outcome.out, HasSubstr("Verdict: " + verdict));
  }

  static void expect_pass(const Outcome& outcome) {
    EXPECT_EQ(outcome.exit_code, 0) << outcome.out << outcome.err;
    EXPECT_THAT(outcome.out, StartsWith("No failure in "));
  }

  /// Whether any process whose id the file lists still exists.
  [[nodiscard]] bool any_survivor() const {
    EXPECT_NE(read_text(scratch.path("ids")), "");
    return shell(concat("for id in $(cat ", scratch.path("ids"),
                        "); do kill -0 $id && exit 0; done; exit 1"))
               .exit_code == 0;
  }
};

TEST_F(Stress, ShrinksExplainsSavesAndReplays) {
  const Outcome found = with_script(always_one, "--save " + scratch.path("saved"));
  expect_verdict(found, "wrong answer: dataset 1: expected `2`, found `1`");
  EXPECT_EQ(read_text(scratch.path("saved/input.txt")), "4 3\n1 1 1\n0 0\n");
  EXPECT_EQ(read_text(scratch.path("saved/expected.txt")), "2\n");
  EXPECT_EQ(read_text(scratch.path("saved/actual.txt")), "1\n");
  EXPECT_THAT(found.out, HasSubstr("|#^^#|"));

  const Outcome replayed = shell(found.out.substr(found.out.rfind("quod stress")));
  EXPECT_THAT(replayed.out, HasSubstr("Input:\n4 3\n1 1 1\n0 0\n"));
  EXPECT_EQ(with_script(always_one, "--save " + scratch.path("saved")).exit_code, 2);
}

TEST_F(Stress, ResultDoesNotDependOnThreads) {
  const std::string script = "quod solve spacing | sed 's/^9$/8/'";
  const Outcome serial = with_script(script, "--threads 1 --shrink-runs 20");
  expect_verdict(serial, "wrong answer");
  EXPECT_EQ(with_script(script, "--threads 5 --shrink-runs 20").out, serial.out);
}

TEST_F(Stress, KeepsTwoDatasetsWhereTheFaultNeedsThem) {
  const Outcome outcome = with_script("quod solve spacing | sed '2s/$/0/'", "--shrink-runs 150");
  expect_verdict(outcome, "wrong answer: dataset 2");
  EXPECT_THAT(outcome.out, HasSubstr("Input:\n3 2\n1 1\n3 2\n1 1\n0 0\n"));
}

TEST_F(Stress, StartsFromTheUsersOwnInput) {
  const Outcome outcome =
      with_script(always_one, "--input " + scratch.file("own", "40 5\r\n9 19 19 3 7\r\n0 0"));
  expect_verdict(outcome, "wrong answer");
  EXPECT_THAT(outcome.out, HasSubstr("Input:\n4 3\n"));
  EXPECT_THAT(with_script(always_one, "--input " + scratch.file("fine", "9 2 1 1 0 0")).out,
              StartsWith("No failure on"));
  EXPECT_THAT(with_script("cat", "--input " + scratch.file("wide", "90000 2 1 1 0 0")).err,
              HasSubstr("no judge would use"));
}

TEST_F(Stress, RightProgramsPassHoweverTheyBehave) {
  expect_pass(with_script("cat | quod solve spacing", "--seeds 0..0"));
  expect_pass(with_script("head -c 30000000 /dev/zero >&2; quod solve spacing"));
  expect_pass(with_script("quod solve spacing", "--for 0.2"));
  const Outcome windows = with_script("quod solve spacing | sed 's/$/\\r/'");
  expect_pass(windows);
  EXPECT_THAT(windows.out, HasSubstr("CRLF"));
}

TEST_F(Stress, AnOutputIsNotDecoded) {
  const std::string brief = "--seeds 1..1 --shrink-runs 0";
  expect_verdict(with_script("quod solve spacing | sed 's/1/\uFF11/'", brief), "wrong answer");
  expect_verdict(with_script("quod solve spacing | iconv -t UTF-16", brief), "wrong answer");
  const std::string check = "quod check spacing examples/spacing.txt ";
  EXPECT_EQ(shell("echo 2 1 | iconv -t UTF-16 | " + check + "-").exit_code, 0);
  EXPECT_EQ(shell(check + "-", "2 \uFF11").exit_code, 1);
  expect_refusal(check + scratch.file("out", "2 1") + ' ' + scratch.file("ans", "2 x"),
                 "ans:1:3: expected an integer, found `x`");
}

TEST_F(Stress, NamesEachWayOfFailing) {
  const std::string brief = "--seeds 1..1 --shrink-runs 0 ";
  expect_verdict(with_script("true", "--seeds 41..41 --shrink-runs 0"),
                 "wrong answer: dataset 1: expected");
  expect_verdict(with_script("yes", brief), "output limit exceeded");
  expect_verdict(with_script("exit 7", brief), "crash: exit code 7");
  expect_verdict(with_script("sleep 100", brief + "--time-limit 0.1"),
                 "time limit exceeded: it was asleep");
  expect_verdict(with_script("while :; do :; done", brief + "--time-limit 0.1"),
                 "time limit exceeded: it used more");
  expect_verdict(with_script("tail /dev/zero", brief + "--memory-limit 30"),
                 "memory limit exceeded");
  const Outcome crashed = with_script("echo last words >&2; kill -SEGV $$", brief);
  expect_verdict(crashed, "crash: killed by SIGSEGV");
  EXPECT_THAT(crashed.out, HasSubstr("End of standard error:\nlast words\n"));
}

TEST_F(Stress, TimeLimitMustRecurOnOneDataset) {
  const std::string input = scratch.file("two", "9 2 1 1 9 2 1 1 0 0");
  const Outcome outcome =
      with_script("[ $(wc -l) -gt 3 ] && sleep 100; echo 1", "--time-limit 0.3 --input " + input);
  EXPECT_EQ(outcome.exit_code, 0) << outcome.out;
}

TEST_F(Stress, EndsChildrenThatAProgramLeaves) {
  const std::string note = concat(" & echo $! >> ", scratch.path("ids"), "; ");
  expect_pass(with_script("sleep 100" + note + "setsid sleep 100" + note + "quod solve spacing",
                          "--seeds 1..2 --no-sandbox"));
  EXPECT_FALSE(any_survivor());
}

TEST_F(Stress, NoChildOrScratchFileOutlivesAnInterrupt) {
  const std::string ids = scratch.path("ids");
  make_folder(scratch.path("tmp"));
  const Outcome outcome = shell(
      concat("TMPDIR=", scratch.path("tmp"),
             " quod stress spacing --no-sandbox -- sh -c 'setsid sleep 100 & echo $! $$ >> ", ids,
             "; wait' & until [ -s ", ids, " ]; do sleep 0.05; done; kill -INT $!; wait $!"));
  EXPECT_EQ(outcome.exit_code, 130);
  EXPECT_FALSE(any_survivor());
  EXPECT_FALSE(holds_something(scratch.path("tmp")));
}

TEST_F(Stress, DeepRecursionInAPathWithSpacesIsFine) {
  const Outcome outcome = with_source("my folder/it's é.c", R"(#include <stdlib.h>
    #ifndef ONLINE_JUDGE
    #error
    #endif
    int dive(int depth) { volatile char pad[200] = {1}; return depth ? dive(depth - 1) + pad[0] : 0; }
    int main(void) { return dive(300000) != 300000 || system("quod solve spacing"); })");
  expect_pass(outcome);
  EXPECT_THAT(outcome.err, HasSubstr("-O2 -DONLINE_JUDGE"));
}

TEST_F(Stress, SanitizersNameTheFaultyLine) {
  const Outcome outcome = with_source(
      "heap.cpp",
      "int main(int count, char**) {\n  int* few = new int[2];\n  few[count + 1] = 1;\n}\n");
  expect_verdict(outcome, "wrong answer");
  EXPECT_THAT(outcome.out, testing::ContainsRegex("heap.cpp:3.*heap-buffer-overflow"));
}

TEST_F(Stress, RunsEachLanguageThatIsInstalled) {
  struct Sample {
    std::string_view tool, file, text;
  };
  for (const auto& [tool, file, text] :
       {Sample{"python3", "a b.py", "print(77)"}, Sample{"node", "a b.js", "console.log(77)"},
        Sample{"rustc", "a b.rs", R"(fn main() { println!("77"); })"},
        Sample{
            "javac", "a b.java",
            "package p; /* public class No */ public class Api {}\n"
            "class Start { public static void main(String[] a) { System.out.println(77); } }"}}) {
    const Outcome outcome = with_source(file, text);
    EXPECT_THAT(
        outcome.out + outcome.err,
        HasSubstr(!find_on_path(tool).empty() ? "found `77`" : concat("needs `", tool, '`')));
  }
}

TEST_F(Stress, WhatCannotRunIsNoCounterexample) {
  expect_refusal("quod stress spacing " + scratch.file("bad.c", "int main( {"),
                 "bad.c does not compile");
  expect_refusal("quod judge spacing " + scratch.file("bad.py", "print("),
                 "bad.py does not compile");
  expect_refusal("quod stress spacing --flags '-Werror -Wall' " +
                     scratch.file("warns.c", "int main(void) { int a; }"),
                 "unused");
  expect_refusal("PATH=/absent $(which quod) stress spacing " + scratch.file("a.rs", ""),
                 "needs `rustc`");
  expect_refusal("quod stress spacing -- ./absent", "cannot start ./absent");
  expect_refusal("quod stress spacing absent.cpp", "cannot read absent.cpp");
  expect_refusal("quod stress spacing README.md", "cannot tell the language");
  expect_refusal("quod stress spacing python3 a.py", "put `--` before it");
  expect_refusal("quod stress spacing", "either a source file");
  expect_refusal("quod stress spacing --seeds 5..1 -- cat", "--seeds: expected");
}

TEST_F(Stress, JudgeGivesTheVerdictAndTheNextStep) {
  const Outcome right = shell("quod judge spacing -- quod solve spacing");
  EXPECT_EQ(right.exit_code, 0);
  EXPECT_THAT(right.out, testing::ContainsRegex(
                             "^Verdict: accepted.*Worst time [0-9.]+ s of 5.00 s, peak memory"));
  const Outcome wrong = shell(concat("quod judge spacing -- ", always_one));
  expect_verdict(wrong, "wrong answer on test 1 of");
  expect_verdict(shell(wrong.out.substr(wrong.out.rfind("quod stress"))), "wrong answer");
}

TEST(ShellWords, SplitAndQuote) {
  const std::vector<std::string> words = tester::split_words(R"(  -O2 -DA="b c" '' "it's")");
  EXPECT_THAT(words, testing::ElementsAre("-O2", "-DA=b c", "", "it's"));
  EXPECT_EQ(tester::shell_line(words), R"(-O2 '-DA=b c' '' 'it'\''s')");
}

}  // namespace
}  // namespace quod::test
