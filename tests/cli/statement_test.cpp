// The commands on a problem that has a statement and a brute force, and nothing else.
#include "cli/folder_test.hpp"

namespace quod::test {
namespace {

class Statement : public Folder {
 protected:
  void SetUp() override {
    Folder::SetUp();
    put("statement.md",
        "## Input\n```\nN\nA_1 ... A_N\n```\n## Constraints\n- 1 ≤ N ≤ 20000\n- 1 ≤ A_i ≤ 100\n## "
        "Sample Input 1\n```\n2\n4 5\n```\n## Sample Output 1\n```\n9\n```\n");
    put("slow.py", "input()\nprint(sum(map(int, input().split())))\n");
    put("wrong.py", "input()\nprint(sum(set(map(int, input().split()))))\n");
  }
};

TEST_F(Statement, GivesTheSmallestCounterexample) {
  expect("quod stress wrong.py --brute slow.py --statement statement.md", 1, "Input:\n2\n1 1\n\n");
  expect("quod stress slow.py --brute slow.py --seeds 1..30", 0, "No failure in 30 runs");
  expect("quod judge wrong.py", 1, "wrong answer");
}

TEST_F(Statement, GenValidateAndShow) {
  expect("quod gen . --seed 1 --size max | head -1", 0, "20000\n");
  expect("quod gen . --seed 1 --size tiny | quod validate .", 0, "valid");
  expect("printf '1\\n101\\n' | quod validate .", 1,
         "<stdin>:2:1: A_1 is 101, which breaks `1 <= A_i <= 100`");
  expect("quod show . > saved.md && printf '1\\n100\\n' | quod validate . --statement saved.md", 0,
         "valid");
}

TEST_F(Statement, EveryResultSaysWhatWasNotEnforced) {
  put("format.txt", "N\nA_1 ... A_N\n\n1 <= N <= 9\n1 <= A_i <= 9\nThe answer is nice.\n");
  expect("quod stress wrong.py", 3, "Check it against:\n  The answer is nice.\n");
  EXPECT_THAT(here("quod stress slow.py --brute slow.py --seeds 1..2").out,
              HasSubstr("not understood, so not enforced: The answer is nice."));
}

TEST_F(Statement, FaultsOfTheFormatAreNamed) {
  put("a.in", "1\n500\n");
  put("a.ans", "500\n");
  // A statement's reading gives way to the samples, but a format file is taken as it stands.
  expect("quod stress wrong.py --shrink-runs 0", 3, "A_i ≤ 100");
  put("format.txt", "N\nA_1 ... A_N\n\n1 <= N <= 9\n1 <= A_i <= 100\n");
  expect("quod stress wrong.py", 2, "a.in:2:1: A_1 is 500");
  put("format.txt", "N\nA_1 ... A_N\n\n1 <= N <= 9\n");
  expect("quod stress wrong.py", 2, "format.txt: A_i has no bounds");
}

TEST_F(Statement, TheLargestInputsNeedNoReference) {
  put("cubic.py",
      "n = int(input())\nfor i in range(n):\n  for j in range(n): pass\nprint(sum(map(int, "
      "input().split())))\n");
  put("short.py", "assert int(input()) < 5000\nprint(sum(map(int, input().split())))\n");
  expect("quod stress short.py --shrink-runs 9", 1, "Verdict: crash");
  expect("quod stress cubic.py --time-limit 0.5", 1, "The time grows about N");
  const Outcome shared = here(
      "(cat cubic.py; echo pass) > twin.py; quod stress cubic.py --brute twin.py --time-limit 0.3 "
      "--for 8");
  expect_outcome(shared, 0, "where the reference does too");
}

TEST_F(Statement, WithoutOneTheFormatIsGuessedAndSaysSo) {
  std::filesystem::remove(scratch.path("statement.md"));
  put("a.in", "3\n1 7 1\n");
  put("a.ans", "9\n");
  put("half.py", "input()\na = list(map(int, input().split()))\nprint(sum(a) + (a[0] > a[1]))\n");
  expect("quod stress half.py", 3, "the format was guessed from 1 sample");
  expect("quod show .", 0, "N\na_1 ... a_N\n");
  put("gen.py",
      "import random, sys\nrandom.seed(sys.argv[1])\nprint(200)\nprint(*[random.randint(1, 100) "
      "for _ in range(200)])\n");
  expect("quod stress half.py --shrink-runs 800", 1, "Input:\n3\n2 1 1\n");
}

TEST_F(Statement, ASlowReferenceIsNotAccusedOfBeingSlow) {
  put("slow.py", "n = int(input())\nwhile n > 8: pass\nprint(sum(map(int, input().split())))\n");
  expect("quod stress slow.py --brute slow.py --seeds 900..906 --time-limit 0.3", 0, "No failure");
}

TEST_F(Statement, APackageGetsTestsAndAValidator) {
  expect("quod package . out", 0, "");
  expect(
      "cd out/input_validators/validate && sed -i s/-O2/-O0/ build && ./build && for test in "
      "../../data/secret/*.in; do ./run < $test; echo $?; done | sort -u; echo 0 | ./run; echo $?",
      0, "42\n43\n");
}

}  // namespace
}  // namespace quod::test
