// Right programs as people hand them in are accepted, and a test that cannot fail is no pass.
#include "cli/folder_test.hpp"

namespace quod::test {
namespace {

class Verdicts : public Folder {
 protected:
  void SetUp() override {
    Folder::SetUp();
    (void)here("mkdir -p hw ann/src ann/__MACOSX");
    put("hw/1.in", "3 4\n");
    put("hw/1.ans", "7\n");
  }
};

TEST_F(Verdicts, APythonRunEndsAsAPlainOneDoes) {
  for (const char* script : {
           "out = open(1, 'w')\ndef f(): pass\nout.write('7')",
           "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.detach())\nprint(7)",
           "class Late:\n  def __del__(self): print(7)\nkept = Late()",
           "import atexit\natexit.register(print, 7)",
           "import threading, time\nthreading.Thread(target=lambda: print(time.sleep(.1))).start()",
           ("import sys\nsys.setrecursionlimit(500)\ndef f(n):\n  try: return f(n + 1)\n"
            "  except RecursionError: return n\nprint(f(0), sys.getrecursionlimit())"),
           "import sys\nsys.setrecursionlimit(2**31 - 1)\nprint(sorted(globals()), len(sys.argv))",
           "print(open('/dev/stdin').read(), file=open('/dev/stdout', 'w'))",
       }) {
    put("a.py", script);
    expect("python3 a.py <hw/1.in >hw/1.ans && quod judge hw a.py", 0, "accepted");
  }
}

TEST_F(Verdicts, PythonRunsDoNotAllShareOneOrderOfASet) {
  put("a.py", "print(*set('abcdefghijklmnop'), file=open(2, 'w'))\nprint(hash('a') % 2)\n");
  (void)here("for i in $(seq 400); do echo >hw/$i.in; echo 0 >hw/$i.ans; done");
  const std::string table = here("quod judge hw a.py --csv marks.csv").out;
  EXPECT_THAT(table, HasSubstr("wrong answer"));
  EXPECT_THAT(table, Not(HasSubstr(" 0/400")));
}

TEST_F(Verdicts, AProgramMayNameItsFiles) {
  put("a.py",
      "name = 'sum'\nprint(sum(map(int, open(name + '.in').read().split())), "
      "file=open(name + '.out', 'w'))\n");
  expect("quod judge hw a.py", 0, "it uses sum.in and sum.out");
  expect("sed -i s/sum\\(/max\\(/ a.py && quod judge hw a.py", 1, "expected `7`, found `4`");
}

TEST_F(Verdicts, ATemplateThatLooksForALocalFileFindsNone) {
  put("a.py",
      "try:\n  open('input.txt')\n  print('debugging')\nexcept OSError: pass\n"
      "print(sum(map(int, input().split())))\n");
  expect("quod judge hw a.py", 0, "accepted");
}

TEST_F(Verdicts, AStudentsFolderIsJudgedByItsSolution) {
  put("ann/__MACOSX/._adder.py", std::string{"\0\5", 2});
  put("ann/gen.py", "print(1, 2)\n");
  put("ann/src/adder.py", "print(sum(map(int, input().split())))\n");
  expect("quod judge hw ann", 0, "accepted");
  put("ann/src/other.py", "print(0)\n");
  expect("quod judge hw ann", 2, "several programs (src/adder.py, src/other.py)");
}

TEST_F(Verdicts, SourcesAreTakenAsEditorsSaveThem) {
  put("a.sh", "read a b\r\necho $((a + b))\r\n");
  put("A.C", "#include <stdio.h>\nint main() { int new = 7; printf(\"%d\", new); }\n");
  // In Shift-JIS the comment's last byte is a backslash.
  put("b.c",
      "#include <stdio.h>\nint main() {  // \x8D\x87\x8Cv\x82\xCC\x95\x5C\nputs(\"7\");\n}\n");
  expect("quod judge hw a.sh A.C b.c", 0, "3 of 3 accepted");
}

TEST_F(Verdicts, JavaMayLieInSeveralFiles) {
  if (here("command -v javac").exit_code != 0) {
    GTEST_SKIP() << "javac is not installed";
  }
  put("ann/src/Adder.java", "package src;\npublic class Adder { public static int sum = 7; }\n");
  put("ann/Main.java",
      "public class Main { public static void main(String[] words) { "
      "System.out.println(src.Adder.sum); } }\n");
  expect("quod judge hw ann/Main.java ann", 0, "2 of 2 accepted");
}

TEST_F(Verdicts, ACargoProjectIsBuiltWithItsCrates) {
  if (here("cargo --version").exit_code != 0) {
    GTEST_SKIP() << "cargo is not installed";
  }
  (void)here("mkdir -p ann/seven/src");
  put("ann/Cargo.toml",
      "[package]\nname = 'a'\nversion = '0.1.0'\nedition = '2021'\n"
      "[dependencies]\nseven = { path = 'seven' }\n");
  put("ann/seven/Cargo.toml", "[package]\nname = 'seven'\nversion = '0.1.0'\n");
  put("ann/seven/src/lib.rs", "pub const N: i32 = 7;\n");
  put("ann/src/main.rs", "fn main() { println!(\"{}\", seven::N); }\n");
  expect("quod judge hw ann ann/src/main.rs", 0, "2 of 2 accepted");
}

TEST_F(Verdicts, AFaultOfTheMachineIsNoCompileError) {
  put("a.c", "#include <stdio.h>\nchar table[99999] = {1};\nint main() { puts(\"7\"); }\n");
  expect("ulimit -f 40; quod judge hw a.c --csv marks.csv", 2, "ulimit -f");
}

TEST_F(Verdicts, ACheckerThatAcceptsAnythingIsRefused) {
  put("a.py", "print(0)\n");
  put("yes.py", "pass\n");
  expect("quod judge hw a.py --checker yes.py", 2, "accepts both nonsense and an empty output");
}

TEST_F(Verdicts, PartialMarksAreNoPass) {
  put("a.py", "print(0)\n");
  put("marks.py",
      "import sys\nright = open(sys.argv[2]).read() == '7\\n'\n"
      "print('ok' if right else 'partially correct (0) none', file=sys.stderr)\n");
  expect("quod judge hw a.py --checker marks.py", 1, "partially correct");
}

TEST_F(Verdicts, AHuntThatCannotFailIsRefused) {
  put_sum_problem();
  put("same.py", "print('2\\n1 2')\n");
  expect("quod stress wrong.py --gen same.py --seeds 1..5", 2, "all 5 seeds gave the same input");
  put("quiet.py", "pass\n");
  expect("rm sample.*; quod stress quiet.py --brute quiet.py --seeds 1..5", 2,
         "every right output is empty");
}

TEST_F(Verdicts, AGeneratorMayReadItsSeed) {
  put_sum_problem();
  put("seeded.py", "print(1)\nprint(input())\n");
  expect("quod stress wrong.py --gen seeded.py --seeds 1..40 --shrink-runs 0", 1, "at seed 30");
}

}  // namespace
}  // namespace quod::test
