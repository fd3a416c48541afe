// Unconfirmed failures, assertions in the reference, and a statement's rules for outputs.
#include "cli/folder_test.hpp"

namespace quod::test {
namespace {

using testing::Not;

constexpr std::string_view promise = "It is guaranteed that the numbers please the king.";

class Outcomes : public Folder {
 protected:
  void SetUp() override {
    Folder::SetUp();
    put_statement("", "Print the sum.");
    put_script("brute.sh", "for x in $a; do ((sum += x)); done; echo $sum");
    // Right if no number repeats.
    put_script("mine.sh", "for x in $a; do ((seen[x]++ || (sum += x))); done; echo $sum");
  }

  /// Hunts take many runs, and a shell starts far sooner than Python.
  void put_script(std::string_view name, std::string_view code) const {
    put(name, concat("read n; read a\n", code, '\n'));
  }

  void put_statement(std::string_view constraint, std::string_view output,
                     std::string_view answer = "9") const {
    put("statement.md",
        concat(
            "## Input\n```\nN\nA_1 ... A_N\n```\n## Constraints\n- 1 ≤ N ≤ 50\n- 1 ≤ A_i ≤ 9\n\n",
            constraint, "\n## Output\n", output,
            "\n## Sample Input 1\n```\n2\n5 4\n```\n## Sample Output 1\n```\n", answer, "\n```\n"));
  }
};

TEST_F(Outcomes, APromiseThatIsNotEnforcedConfirmsNothing) {
  expect("quod stress mine.sh --shrink-runs 0", 1,
         "Format read from statement.md:\n  N / A_1 ... A_N\n  1 <= N");
  put_statement(promise, "Print the sum.");
  const Outcome found = here("quod stress mine.sh --keep --shrink-runs 10");
  EXPECT_EQ(found.exit_code, 3);
  EXPECT_THAT(found.out, HasSubstr("Verdict: unconfirmed wrong answer"));
  EXPECT_THAT(found.out, HasSubstr("Found no shorter input in "));
  EXPECT_THAT(found.out, HasSubstr("Input:\n2\n1 1\n"));
  EXPECT_THAT(found.out, HasSubstr(concat("Check it against:\n  ", promise)));
  EXPECT_THAT(here("ls").out, Not(HasSubstr(".in")));
  expect("quod judge mine.sh", 3, std::string{promise});
  expect("quod judge mine.sh --csv marks.csv", 3, "0 of 1 accepted, and 1 unconfirmed");
  expect("cat marks.csv", 0, "mine.sh,unconfirmed,31,31,");
}

TEST_F(Outcomes, ASureFailureComesFirst) {
  put_statement(promise, "Print the sum.");
  // So large that it runs after the seeds.
  put("last.in", concat("2\n1", std::string(3000, ' '), "1\n"));
  put("last.ans", "2\n");
  expect("quod stress mine.sh --shrink-runs 0", 1, "It fails on the test last");
  put("valid.sh", "exit 0\n");
  expect("rm last.*; quod stress mine.sh --shrink-runs 0", 1, "Verdict: wrong answer");
}

TEST_F(Outcomes, AnAssertionInTheReferenceSkipsTheInput) {
  put_statement(promise, "Print the sum.");
  put("brute.c",
      "#include <assert.h>\n#include <stdio.h>\nint n, x, sum, seen[10];\nint main() {\n"
      "scanf(\"%d\", &n); assert(n > 1);\n"
      "while (n--) { scanf(\"%d\", &x); assert(!seen[x]++); sum += x; }\n"
      "printf(\"%d\", sum); }\n");
  expect("rm brute.sh", 0, "");
  expect("quod stress mine.sh --seeds 1..40", 0, "skipped as not valid");
  expect("quod judge mine.sh", 0, "accepted");
  put_script("first.sh", "echo ${a%% *}");
  expect("quod stress first.sh --seeds 1..40 --shrink-runs 30", 3, "Input:\n2\n");
  put("strict.py", "input()\nassert input() == '5 4'\nprint(9)\n");
  expect("quod stress mine.sh --brute strict.py --seeds 1..3", 2, "nothing was tested");
}

TEST_F(Outcomes, ACrashThatTheReferenceSharesIsNoFailure) {
  put_statement(promise, "Print the sum.");
  put_script("brute.sh", "((n > 1)) && echo $((${a// /+}))");
  put_script("mine.sh", "((n >= 2)) && echo $((${a// /+}))");
  expect("quod stress mine.sh --seeds 1..30", 0, "where the reference does too");
}

TEST_F(Outcomes, SeveralAnswersNeedAChecker) {
  put_statement("", "Print one of the numbers. If there are several answers, print any of them.",
                "4");
  put_script("brute.sh", "echo ${a%% *}");
  put_script("mine.sh", "echo ${a##* }");
  expect("quod stress mine.sh --seeds 1..20 --shrink-runs 0", 3, "A checker is needed");
  put_script("crash.sh", "((n < 3)) && echo ${a%% *}");
  expect("quod judge crash.sh", 1, "Verdict: crash");
  expect("quod judge . crash.sh --json", 1, R"("crash")");
  put("checker.py",
      "import sys\ngiven, output, answer = (open(path).read().split() for path in sys.argv[1:4])\n"
      "assert len(output) == 1 and output[0] in given[1:]\n");
  expect("quod stress mine.sh --seeds 1..5", 0, "No failure");
}

TEST_F(Outcomes, TheStatementGivesToleranceAndLetterCase) {
  put_script("near.sh", "echo $((${a// /+})).00000001");
  expect("quod stress near.sh --seeds 1..3 --shrink-runs 0", 1, "wrong answer");
  put_statement("", "Print the sum. An absolute or relative error of at most 10^{-6} is allowed.");
  expect("quod stress near.sh --seeds 1..3", 0, "No failure");
  expect("quod stress near.sh --seeds 1..3 --shrink-runs 0 --tolerance 0", 1, "wrong answer");

  put_script("brute.sh", "echo YES");
  put_script("mine.sh", "echo Yes");
  put_statement("", "Print YES.", "YES");
  expect("quod judge mine.sh", 1, "wrong answer");
  expect("quod stress mine.sh --seeds 1..3 --ignore-case", 0, "No failure");
  put_statement("", "Print YES. You can print each letter in any case.", "YES");
  put("format.txt", "N\nA_1 ... A_N\n\n1 <= N <= 9\n1 <= A_i <= 9\n");
  expect("quod stress mine.sh --seeds 1..3", 0, "No failure");
}

TEST_F(Outcomes, TheStatementMayBePiped) {
  expect("mv statement.md clip; quod stress mine.sh --shrink-runs 10 --statement - < clip", 1,
         "Input:\n2\n1 1\n");
  expect("quod stress mine.sh --statement - < /dev/null", 2, "standard input is empty");
}

TEST_F(Outcomes, ShowSaysWhereTheFormatComesFrom) {
  expect("quod show . --json | tr -d ' '", 0, R"("source":"statement","not_understood":[]})");
  put_statement(promise, "Print the sum.");
  expect("quod show . --json", 0, concat("[\"", promise, "\"]"));
  expect("quod show .", 0, concat("not enforced:\n\n- ", promise));
  put("format.txt", "N\nA_1 ... A_N\n\n1 <= N <= 9\n1 <= A_i <= 9\n");
  expect("quod show . --json | tr -d ' '", 0, R"("source":"format")");
  put("a.in", "2\n5 4\n");
  expect("rm format.txt statement.md; quod show . --json | tr -d ' '", 0, R"("source":"samples")");
}

TEST_F(Outcomes, AStatementThatCannotBeUsedIsNamed) {
  put("statement.md", "Add the numbers.\n\nAll of them.\n");
  put("gen.sh", "echo 1; echo $1\n");
  expect("quod stress mine.sh --seeds 1..3", 0, "the statement gives no usable format");
}

TEST_F(Outcomes, BlankLinesInASampleAreLeftOut) {
  put("a.in", "2\n\n5 3\n");
  put("a.ans", "8\n");
  expect("quod show . --json", 0, "generated inputs have no blank lines");
}

}  // namespace
}  // namespace quod::test
