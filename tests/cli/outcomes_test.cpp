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
    put("brute.py", "input()\nprint(sum(map(int, input().split())))\n");
    // Right if no number repeats.
    put("mine.py", "input()\nprint(sum(set(map(int, input().split()))))\n");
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
  expect("quod stress mine.py", 1, "Format read from statement.md:\n  N / A_1 ... A_N\n  1 <= N");
  put_statement(promise, "Print the sum.");
  const Outcome found = here("quod stress mine.py --keep");
  EXPECT_EQ(found.exit_code, 3);
  EXPECT_THAT(found.out, HasSubstr("Verdict: unconfirmed wrong answer"));
  EXPECT_THAT(found.out, HasSubstr("Input:\n2\n1 1\n"));
  EXPECT_THAT(found.out, HasSubstr(concat("Check it against:\n  ", promise)));
  EXPECT_THAT(here("ls").out, Not(HasSubstr(".in")));
  expect("quod judge mine.py", 3, std::string{promise});
  expect("quod judge mine.py --csv marks.csv", 3, "0 of 1 accepted, and 1 unconfirmed");
  expect("cat marks.csv", 0, "mine.py,unconfirmed,31,31,");
}

TEST_F(Outcomes, ASureFailureComesFirst) {
  put_statement(promise, "Print the sum.");
  // So large that it runs after the seeds.
  put("last.in", concat("2\n1", std::string(3000, ' '), "1\n"));
  put("last.ans", "2\n");
  expect("quod stress mine.py --shrink-runs 0", 1, "It fails on the test last");
  put("valid.py", "");
  expect("rm last.*; quod stress mine.py --shrink-runs 0", 1, "Verdict: wrong answer");
}

TEST_F(Outcomes, AnAssertionInTheReferenceSkipsTheInput) {
  put_statement(promise, "Print the sum.");
  put("brute.py",
      "input()\na = list(map(int, input().split()))\nassert len(set(a)) == len(a) > 1\n"
      "print(sum(a))\n");
  expect("quod stress mine.py --seeds 1..40", 0, "skipped as not valid");
  expect("quod judge mine.py", 0, "accepted");
  put("first.py", "input()\nprint(input().split()[0])\n");
  expect("quod stress first.py --seeds 1..40", 3, "Input:\n2\n");
  put("brute.py", "input()\nassert input() == '5 4'\nprint(9)\n");
  expect("quod stress mine.py --seeds 1..3", 2, "nothing was tested");
}

TEST_F(Outcomes, ACrashThatTheReferenceSharesIsNoFailure) {
  put_statement(promise, "Print the sum.");
  const std::string code = "print(sum(map(int, input().split())) + 0 // (n - 1))\n";
  put("brute.py", "n = int(input())\n" + code);
  put("mine.py", "n = int(input().strip())\n" + code);
  expect("quod stress mine.py --seeds 1..30", 0, "where the reference does too");
}

TEST_F(Outcomes, SeveralAnswersNeedAChecker) {
  put_statement("", "Print one of the numbers. If there are several answers, print any of them.",
                "4");
  put("brute.py", "input()\nprint(input().split()[0])\n");
  put("mine.py", "input()\nprint(input().split()[-1])\n");
  expect("quod stress mine.py --seeds 1..20", 3, "A checker is needed");
  put("crash.py", "assert int(input()) < 3\nprint(input().split()[0])\n");
  expect("quod judge crash.py", 1, "Verdict: crash");
  expect("quod judge . crash.py --json", 1, R"("crash")");
  put("checker.py",
      "import sys\ngiven, output, answer = (open(path).read().split() for path in sys.argv[1:4])\n"
      "assert len(output) == 1 and output[0] in given[1:]\n");
  expect("quod stress mine.py --seeds 1..5", 0, "No failure");
}

TEST_F(Outcomes, TheStatementGivesToleranceAndLetterCase) {
  put("near.py", "input()\nprint(sum(map(int, input().split())) + 1e-8)\n");
  expect("quod stress near.py --seeds 1..3 --shrink-runs 0", 1, "wrong answer");
  put_statement("", "Print the sum. An absolute or relative error of at most 10^{-6} is allowed.");
  expect("quod stress near.py --seeds 1..3", 0, "No failure");
  expect("quod stress near.py --seeds 1..3 --shrink-runs 0 --tolerance 0", 1, "wrong answer");

  put("brute.py", "print('YES')\n");
  put("mine.py", "print('Yes')\n");
  put_statement("", "Print YES.", "YES");
  expect("quod judge mine.py", 1, "wrong answer");
  expect("quod stress mine.py --seeds 1..3 --ignore-case", 0, "No failure");
  put_statement("", "Print YES. You can print each letter in any case.", "YES");
  put("format.txt", "N\nA_1 ... A_N\n\n1 <= N <= 9\n1 <= A_i <= 9\n");
  expect("quod stress mine.py --seeds 1..3", 0, "No failure");
}

TEST_F(Outcomes, TheStatementMayBePiped) {
  expect("mv statement.md clip; quod stress mine.py --statement - < clip", 1, "Input:\n2\n1 1\n");
  expect("quod stress mine.py --statement - < /dev/null", 2, "standard input is empty");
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
  put("gen.py", "import sys\nprint(1)\nprint(sys.argv[1])\n");
  expect("quod stress mine.py --seeds 1..3", 0, "the statement gives no usable format");
}

TEST_F(Outcomes, BlankLinesInASampleAreLeftOut) {
  put("a.in", "2\n\n5 3\n");
  put("a.ans", "8\n");
  expect("quod show . --json", 0, "generated inputs have no blank lines");
}

}  // namespace
}  // namespace quod::test
