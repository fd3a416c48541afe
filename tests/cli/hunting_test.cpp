// Faults that random small inputs miss, and what a hunt says that it covered.
#include "cli/folder_test.hpp"

namespace quod::test {
namespace {

class Hunting : public Folder {
 protected:
  void put_row_problem(std::string_view most) const {
    put("format.txt", concat("N\nA_1 ... A_N\n\n1 <= N <= ", most, "\n1 <= A_i <= 10^9\n"));
    put("brute.py", "input()\nprint(sum(map(int, input().split())))\n");
  }

  /// The last line of a failure's report must show the failure again.
  void expect_replay(const std::string& line, const std::string& text) const {
    const Outcome first = here(line);
    expect_outcome(first, 1, text);
    expect(first.out.substr(first.out.rfind("\nquod stress") + 1), 1, "Verdict: ");
  }
};

TEST_F(Hunting, AConstantOfTheSourceIsTriedAndReplayed) {
  put_row_problem("5");
  put("mine.py", "input()\nprint(sum(x for x in map(int, input().split()) if x != 7340033))\n");
  expect_replay("quod stress mine.py", "made by feedback");
}

TEST_F(Hunting, LargeInputsAreCompared) {
  put_row_problem("3000");
  put("mine.py", "input()\nprint(sum(list(map(int, input().split()))[:2999]))\n");
  expect("quod stress mine.py --shrink-runs 0", 1, "Input:\n3000\n");
}

TEST_F(Hunting, AClassIsMarkedThoughTheReferenceCannotAnswerLargeInputs) {
  put_row_problem("3000");
  put("brute.py",
      "n = int(input())\nwhile n > 2000: pass\nprint(sum(map(int, input().split())))\n");
  put("mine.py", "input()\nprint(sum(map(int, input().split())))\n");
  expect("quod judge mine.py --csv marks.csv --threads 1", 0, "1 of 1 accepted");
}

TEST_F(Hunting, ACrashOnALargeInputIsReplayedWithNoReference) {
  put("format.txt", "N\nA_1 ... A_N\n\n1 <= N <= 3000\n1 <= A_i <= 9\n");
  put("mine.py", "assert int(input()) < 3000\nprint(1)\n");
  expect_replay("quod stress mine.py --shrink-runs 0", "Verdict: crash");
  expect("printf '1\\n1\\n' > one.txt; quod stress mine.py --input one.txt", 0,
         "its output was not judged");
}

TEST_F(Hunting, AnUnconfirmedInputStaysSoInAReplay) {
  put_row_problem("5");
  put("format.txt", "N\nA_1 ... A_N\n\n1 <= N <= 5\n1 <= A_i <= 9\nThe answer is nice.\n");
  put("mine.py", "print(0)\n");
  put("unconfirmed-input-1.txt", "1\n1\n");
  expect("quod stress mine.py --input unconfirmed-input-1.txt", 3, "unconfirmed wrong answer");
}

TEST_F(Hunting, StateBetweenCasesShowsWithNoReference) {
  put("format.txt", "T\ncase_1\n:\ncase_T\ncase:\n  N\n\n1 <= T <= 9\n1 <= N <= 9\n");
  put("mine.py", "s = 0\nfor _ in range(int(input())):\n  s += int(input())\n  print(s)\n");
  expect("quod stress mine.py", 1, "a case gets another answer after others than alone");
}

TEST_F(Hunting, TheSummaryNamesTheLinesThatNoInputReached) {
  put("format.txt", "N\n\n1 <= N <= 9\n");
  put("brute.py", "print(input())\n");
  put("mine.py", "n = int(input())\nif n > 9:\n  n = 0\nprint(n)\n");
  put("mine.c",
      "#include <stdio.h>\nint main(void) {\n  int n;\n  scanf(\"%d\", &n);\n  if (n > 9) {\n"
      "    puts(\"large\");\n  }\n  printf(\"%d\\n\", n);\n}\n");
  expect("quod stress mine.py", 0,
         "compared on 9 different inputs, the largest of 2 bytes.\nNo small input reached line 3 ");
  expect("quod stress mine.c", 0, "No small input reached line 6 ");
}

TEST_F(Hunting, AReferenceThatIsAlwaysSlowIsWaitedFor) {
  put("format.txt", "N\n\n1 <= N <= 2\n");
  put("a.in", "2\n");
  put("a.ans", "2\n");
  put("brute.py", "import time\ntime.sleep(1.1)\nprint(input())\n");
  put("mine.py", "print(2)\n");
  expect("quod stress mine.py --shrink-runs 0", 1, "expected `1`, found `2`");
}

TEST_F(Hunting, EachRunOfAWarmProgramStartsAfresh) {
  put("gen.py", "print(input())\n");
  put("brute.py", "print(int(input()) + 1)\n");
  put("mine.c",
      "#include <stdio.h>\nint runs;\nint main(void) { int n; scanf(\"%d\", &n); "
      "printf(\"%d\\n\", n + ++runs); }\n");
  expect("quod stress mine.c --seeds 1..20 --threads 1", 0, "20 different inputs");
  if (here("command -v javac").exit_code != 0) {
    GTEST_SKIP() << "javac is not installed";
  }
  put("Main.java",
      "import java.util.*;\npublic class Main { static int runs; static Scanner in = new "
      "Scanner(System.in);\n  public static void main(String[] a) { int n = in.nextInt(); "
      "System.out.println(n + ++runs); System.exit(n == 30 ? 3 : 0); } }\n");
  expect("quod stress Main.java --seeds 1..20 --threads 1", 0, "20 different inputs");
  expect("quod stress Main.java --seeds 25..35 --shrink-runs 0", 1, "exit code 3");
}

}  // namespace
}  // namespace quod::test
