// stress, judge and the other commands, on a user's own problem.
#include "cli/folder_test.hpp"

#include "platform/folders.hpp"

namespace quod::test {
namespace {

TEST_F(Folder, StressFindsItsPartsShrinksKeepsAndReplays) {
  put_sum_problem();
  const auto before = entries_of(scratch.path());
  // A typed effort has no deadline, which a busy machine could meet.
  const Outcome found = here("quod stress wrong.py --shrink-runs 800");
  EXPECT_EQ(found.exit_code, 1);
  EXPECT_THAT(found.err, testing::ContainsRegex(
                             "reference +brute.py\n +generators +gen.py\n +validator +valid.py"));
  EXPECT_THAT(found.out, HasSubstr("Input:\n1\n30\n\nRight output:\n30\n\nYour output:\n0\n"));
  EXPECT_EQ(entries_of(scratch.path()), before);
  expect(found.out.substr(found.out.rfind("quod stress")), 1, "Input:\n1\n30\n");
  expect("quod stress right.py --seeds 1..20", 0, "No failure in 20 runs: seeds 1..20");

  expect("quod stress wrong.py --keep --shrink-runs 800", 1, "Kept as the test stress-1.in");
  EXPECT_EQ(read_text(scratch.path("stress-1.ans")), "30\n");
  expect("quod stress wrong.py --keep --shrink-runs 800", 1, "has that input already");
  expect("quod judge wrong.py", 1, "on test 2 of 32 (stress-1): line 1: expected `30`, found `0`");
}

TEST_F(Folder, ResultDoesNotDependOnThreads) {
  put_sum_problem();
  EXPECT_EQ(here("quod stress wrong.py --threads 1 --shrink-runs 30").out,
            here("quod stress wrong.py --threads 3 --shrink-runs 30").out);
}

TEST_F(Folder, APartsFaultIsNamedAndIsNoVerdict) {
  put_sum_problem();
  put("broken.py", "print(\n");
  put("crashes.py", "raise KeyError(7)\n");
  put("killed.sh", "kill -SEGV $$\n");
  put("floods.sh", "yes\n");
  for (const auto& [flag, role] : {std::pair{"--brute", "reference"},
                                   {"--gen", "generator"},
                                   {"--validator", "validator"},
                                   {"--checker", "checker"}}) {
    const std::string line = concat("quod stress right.py --seeds 1..2 ", flag, ' ');
    expect(line + "broken.py", 2, concat("the ", role, " broken.py does not compile"));
    expect(line + "crashes.py", 2, concat("the ", role, " crashes.py ended with exit code 1"));
    expect(line + "killed.sh", 2, concat("the ", role, " killed.sh was killed by SIGSEGV"));
    expect(line + "floods.sh", 2, concat("the ", role, " floods.sh printed more than"));
  }
  put("zeros.sh", "echo 1; echo 0\n");
  expect("quod stress right.py --gen zeros.sh", 2,
         "made an input, but the validator valid.py refuses it");
  put("no.sh", "exit 1\n");
  expect("quod stress right.py --checker no.sh", 2,
         "the checker no.sh rejects the right output too");
  put("seven.sh", "echo 7\n");
  expect("quod stress right.py --brute seven.sh", 2, "the reference seven.sh is wrong on sample");
  put("gen2.cpp", "#include \"testlib.h\"\n");
  expect("quod stress right.py", 2, "--include DIR");
}

TEST_F(Folder, AReferenceThatHangsIsNamed) {
  put_sum_problem();
  put("sleeps.sh", "sleep 100\n");
  expect("quod stress right.py --brute sleeps.sh --time-limit 1", 2,
         "the reference sleeps.sh did not end within");
  expect("quod solve . sample.in --brute sleeps.sh --time-limit 0.1", 3,
         "gave up at the time limit");
}

TEST_F(Folder, NothingToTestWithIsNoPass) {
  put("mine.py", "print(3)\n");
  expect("quod stress mine.py", 2, "nothing to test with");
  expect("quod judge mine.py", 2, "nothing to test with");
  put("a.in", "1\n");
  expect("quod judge mine.py", 2, "1 test not judged");
  put("a.out", "3\n");
  expect("quod judge mine.py", 0, "accepted, on 1 test.");
  expect("quod stress mine.py", 2, "stress needs a reference");
  expect("quod judge absent/ mine.py", 2, "there is no folder or file `absent/`");
}

TEST_F(Folder, ToleranceAndChecker) {
  put("a.in", "\n");
  put("a.ans", "1000000 0.5 word\n");
  expect("quod judge --tolerance 1e-6 -- echo 1000000.9 0.500001 word", 0, "accepted");
  expect("quod judge --tolerance 1e-6 -- echo 1000000 nan word", 1,
         "line 1, token 2: expected `0.5`, found `nan`");
  expect("quod judge -- echo 1000000 0.50 word", 1, "wrong answer");
  expect("quod judge -- echo 1000000 0.5 word more", 1,
         "expected the end of the output, found `more`");
  put("check.sh", "grep -q word $2 || { echo no word >&2; exit 1; }\n");
  expect("quod judge -- echo a word", 0, "accepted");
  expect("quod judge -- echo 1", 1, "the checker says: no word");
}

TEST_F(Folder, ALateDifferenceIsShownInBothOutputs) {
  put("a.in", "\n");
  expect("seq 500 > a.ans; quod judge -- sh -c 'seq 500 | sed s/^400/x/'", 1,
         "line 400: expected `400`, found `x`");
  expect("quod judge -- sh -c 'seq 500 | sed s/^400/x/'", 1, "399\nx\n401");
}

TEST_F(Folder, OtherCommandsTakeAFolder) {
  put_sum_problem();
  EXPECT_EQ(here("quod gen . --seed 5").out, here("python3 gen.py 5").out);
  EXPECT_EQ(here("quod solve .",
                 "\xEF\xBB\xBF"
                 "2\r\n4 5\r\n")
                .out,
            "9\n");
  expect("quod validate . sample.in", 0, "valid\n");
  expect("echo 1 | quod validate .", 1, "valid.py refuses it");
  expect("echo 3 | quod check . sample.in -", 0, "accepted");
  expect("echo 4 | quod check . sample.in -", 1, "wrong answer: line 1: expected `3`, found `4`");
  expect("quod show .", 0, "Input:\n2\n1 2\nOutput:\n3\n");
  expect("quod solve . sample.in --explain", 2, "--explain is for a built-in problem");
  expect("mkdir spacing; cp *.py spacing; quod solve ./spacing sample.in", 0, "3\n");
  expect("quod solve spacing sample.in", 2, "expected the width");
}

TEST_F(Folder, AFlagReplacesAPartOfABuiltInProblem) {
  put("one.sh", "printf '4 3\\n1 1 1\\n0 0\\n'\n");
  expect("quod stress spacing --gen one.sh --shrink-runs 0 -- echo 1", 1,
         "expected `2`, found `1`");
}

TEST_F(Folder, InteractionShowsTheExchangeAndNamesAMissingFlush) {
  put("a.in", "6\n");
  put("interactor.py",
      "import sys\nn = int(open(sys.argv[1]).read())\nprint(n, flush=True)\nsys.exit(0 if input() "
      "== str(2 * n) else 'not double')\n");
  put("right.py", "print(2 * int(input()), flush=True)\n");
  put("wrong.py", "print(int(input()), flush=True)\nwhile True: pass\n");
  put("silent.py", "print(2 * int(input()))\nimport os\nos.read(0, 1)\n");
  put("crash.py", "raise KeyError\n");
  expect("quod judge right.py", 0, "accepted");
  expect("quod judge wrong.py", 1, "the interactor says: not double");
  expect("quod judge wrong.py", 1, "< 6\n> 6\n");
  expect("PYTHONUNBUFFERED=1 quod judge silent.py --time-limit 0.5", 1, "Flush the output");
  expect("quod judge crash.py", 1, "Verdict: crash");
  put("broken.sh", "kill -SEGV $$\n");
  expect("quod judge right.py --interactor broken.sh", 2, "the interactor broken.sh was killed");
}

TEST_F(Folder, AClassIsMarkedWholeAndNamesStayText) {
  put("hw/1.in", "1\n");
  put("hw/1.ans", "1\n");
  put("hw/2.in", "2\n");
  put("hw/2.ans", "2\n");
  put("=1+1,\"x\".py", "print(input())\n");
  put("<b>.py", "print('<script>' if input() == '2' else 1)\n");
  put("broken.c", "int main( {");
  put("notes.pdf", "%PDF");
  expect("quod judge hw *.* --csv hw/marks.csv --report hw/marks.html", 1, "1 of 4 accepted");
  const std::string csv = read_text(scratch.path("hw/marks.csv"));
  EXPECT_THAT(csv, StartsWith("submission,verdict,passed,total,seconds,mib,first_failure\n"));
  EXPECT_THAT(csv, HasSubstr("\n\"./=1+1,\"\"x\"\".py\",accepted,2,2,"));
  EXPECT_THAT(csv, HasSubstr("\n<b>.py,wrong answer,1,2,"));
  EXPECT_THAT(csv, HasSubstr("\nbroken.c,compile error,0,2,"));
  EXPECT_THAT(csv, HasSubstr("\nnotes.pdf,compile error,0,2,"));
  const std::string page = read_text(scratch.path("hw/marks.html"));
  EXPECT_THAT(page, HasSubstr("&#60;script&#62;"));
  EXPECT_THAT(page, Not(testing::ContainsRegex("<script|<b>")));
  expect("quod judge hw '<b>.py' --json", 1, R"("verdict":"wrong answer","passed":1,"total":2)");
  expect("quod judge hw --csv *.py", 2, "not a source");

  put("check.py", "import sys\nint(open(sys.argv[2]).read())\n");
  expect("quod judge hw '<b>.py' =* --checker check.py", 2, "1 of 2 accepted");
}

TEST_F(Folder, WatchJudgesAgainAfterASave) {
  put("a.in", "\n");
  put("a.ans", "2\n");
  put("mine.py", "print(1)\n");
  expect(
      "timeout 60 quod judge mine.py --watch > log 2>&1 & await() { until grep -q $1 log || ! kill "
      "-0 $!; do sleep 0.05; done; }; "
      "await Waiting; echo 'print(2)' > new; mv new mine.py; await accepted; kill $!; grep Verdict "
      "log | cut -c-18",
      0, "Verdict: wrong ans\nVerdict: accepted,\n");
}

TEST_F(Folder, SanitizeFailsAProgramThatPassesByLuck) {
  put("a.in", "\n");
  put("a.ans", "1\n");
  put("mine.c",
      "#include <stdlib.h>\nint puts(const char*); int main(int count, char** words) {\n  volatile "
      "char* few = "
      "malloc(2);\n  few[count + 1] = 1;\n  puts(\"1\");\n}\n");
  expect("quod judge mine.c", 0, "accepted");
  expect("quod judge mine.c --sanitize", 1, "mine.c:4: AddressSanitizer: heap-buffer-overflow");
}

TEST_F(Folder, TheSharedFaultsAreCaught) {
  const std::filesystem::path problems = shared_path("own-problems");
  if (!is_folder(problems)) {
    GTEST_SKIP() << "no shared problems; the tests above cover the same code";
  }
  for (const std::filesystem::path& problem : entries_of(problems)) {
    if (is_folder(problem)) {
      const std::string line = concat("cd ", shell_quoted(problem.string()),
                                      "; quod stress --brute right.py --shrink-runs 0 ");
      expect(line + "wrong-2.py", 1, "Verdict: ");
      expect(line + "right.py --seeds 1..10", 0, "No failure");
    }
  }
}

}  // namespace
}  // namespace quod::test
