// From the browser to a fixed solution.
#include "catalog/json/value_text.hpp"
#include "cli/folder_test.hpp"
#include "core/text/lines.hpp"

namespace quod::test {
namespace {

class Contestant : public Folder {
 protected:
  /// Starts `quod listen`, posts each line to it, and stops it. The statuses are the output.
  [[nodiscard]] Outcome send(std::string_view options, std::string_view problems,
                             std::string_view headers = "") const {
    return here(
        concat("rm -f log; quod listen --port 0 ", options, " >received 2>log & listener=$!; ",
               "until grep -qs port log; do sleep 0.02; done; python3 ",
               shell_quoted((source_dir() / "tests/cli/companion_client.py").string()),
               " $(grep -oE '[0-9]+' log | head -1) ", headers,
               "; kill $listener; wait; cat log >&2"),
        problems);
  }

  void put_cases() const {
    put("sample-1.in", "3\n2\n1 2\n3\n1 1 5\n1\n4\n");
    put("sample-1.ans", "3\n7\n4\n");
    put("sample-2.in", "2\n2\n7 7\n1\n6\n");
    put("sample-2.ans", "14\n6\n");
    put("sample-3.in", "1\n1\n7\n");
    put("sample-3.ans", "7\n");
    put("mine.py",
        "import sys\nfor _ in range(int(input())):\n  input()\n  a = set(map(int, "
        "input().split()))\n  print('kept', len(a), file=sys.stderr)\n  print(sum(a))\n");
  }

  [[nodiscard]] static std::string line_after(const std::string& text, const std::string& heading) {
    const std::size_t start = text.find(heading) + heading.size();
    return text.substr(start, text.find('\n', start) - start);
  }
};

// docs/contests.md tells these steps.
TEST_F(Contestant, FromAReceivedContestToAFixedSolution) {
  put("template.py", "input()\n");
  std::string contest;
  for (const char* name : {"A. Apples", "B. Best Day", "C. Coins", "D. Dice", "E. Eels"}) {
    append(contest, R"({"name": ")", name,
           R"(", "tests": [{"input": "3\n-1 4 2\n", "output": "4\n"}]})", '\n');
  }
  EXPECT_EQ(send("round --template template.py", contest).out, "200\n200\n200\n200\n200\n");
  EXPECT_EQ(here("ls round").out, "A-Apples\nB-Best-Day\nC-Coins\nD-Dice\nE-Eels\n");
  expect("quod judge round/B-Best-Day", 1, "Limits: 1.5 s and 64 MiB");

  put("round/B-Best-Day/main.py", "input()\nprint(max(0, *map(int, input().split())))\n");
  expect("cd round/B-Best-Day; quod judge", 0, "Verdict: accepted");
  put("round/B-Best-Day/brute.py", "input()\nprint(sorted(map(int, input().split()))[-1])\n");
  put("round/B-Best-Day/statement.txt",
      "Input\nThe first line contains an integer n (1 ≤ n ≤ 5). The second line contains n "
      "integers a_1, ..., a_n (-9 ≤ a_i ≤ 9).\nOutput\nPrint the largest.\n");
  expect("cd round/B-Best-Day; quod stress --keep", 1, "Input:\n1\n-1\n");
  expect("cd round/B-Best-Day; quod judge", 1, "stress-1");

  put("round/B-Best-Day/main.py", "input()\nprint(max(map(int, input().split())))\n");
  expect("cd round/B-Best-Day; quod judge && quod stress --for 2", 0, "No failure");
}

TEST_F(Contestant, ListenReplacesNothingAndTakesNamesAsText) {
  const std::string problem =
      R"({"name": "../-$(x) 가", "tests": [{"input": "1\n", "output": "2\n"}], )"
      R"("input": {"type": "file", "fileName": "cow.in"})";
  EXPECT_EQ(send("c", problem + "}\n").out, "200\n");
  put("c/x-가/main.cpp", "mine");
  put("c/x-가/sample-1.ans", "edited");
  EXPECT_EQ(send("c", concat(problem, "}\n", problem, R"(, "url": "other"})", '\n')).out,
            "200\n200\n");
  EXPECT_EQ(here("cat c/x-가/main.cpp c/x-가/sample-*.ans; ls c").out, "mineeditedx-가\nx-가-2\n");
  put("c/x-가-2/cow.py", "print(int(open('cow.in').read()) + 1)\n");
  expect("quod judge c/x-가-2/cow.py", 0, "accepted");
}

TEST_F(Contestant, ListenRefusesPagesAndBadProblems) {
  const std::string problem = "{\"name\": \"A\"}\n";
  for (const char* header : {"Origin=https://page.invalid", "Origin=null", "Host=page.invalid",
                             "Content-Type=text/plain"}) {
    EXPECT_EQ(send("c", problem, header).out, "403\n") << header;
  }
  EXPECT_EQ(send("c", problem, "Content-Length=99999999").out, "413\n");
  const Outcome bad = send("c", R"({"name": "A", "input": {"type": "file", "fileName": "../x"}})"
                                "\n"
                                R"({"name": "A", "tests": 3})"
                                "\n");
  EXPECT_EQ(bad.out, "400\n400\n");
  EXPECT_THAT(bad.err, HasSubstr("a file's name, without a folder"));
  EXPECT_EQ(here("ls c").out, "");
}

TEST_F(Contestant, JudgeShowsEverySampleAndItsFailingCase) {
  put_cases();
  put("own.in", "1\n1\n99\n");
  const Outcome outcome = here("quod judge mine.py");
  expect_outcome(outcome, 1, "Your output:\n3\n6    <- expected 7\n4\n");
  EXPECT_THAT(outcome.out, testing::ContainsRegex("sample-2 +wrong answer.*sample-3 +accepted"));
  EXPECT_THAT(outcome.out, HasSubstr("case 2 of 3. As an input of its own:\n1\n3\n1 1 5\n"));
  EXPECT_THAT(outcome.out, HasSubstr("case 1 of 2."));
  EXPECT_THAT(outcome.out, HasSubstr("End of standard error:\nkept 2\n"));
  EXPECT_THAT(outcome.out, HasSubstr("--- own ---\n\nInput:\n1\n1\n99\n\nYour output:\n99\n"));
  put("mine.py",
      "a = []\nfor _ in range(int(input())):\n  input()\n  a += map(int, input().split())\n"
      "  print(sum(a))\n");
  expect("quod judge mine.py", 1, "case 2 of 3, which it gets right alone");
  expect("rm sample*; quod judge mine.py", 2, "Your output:\n99\n");
}

TEST_F(Contestant, TheDebuggersLinesRun) {
  if (here("command -v gdb").exit_code != 0) {
    GTEST_SKIP() << "gdb is not installed";
  }
  put("a.in", "41\n");
  put("a.ans", "0\n");
  put("my file.c",
      "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); printf(\"=%d\\n\", n + 1); "
      "}\n");
  put("my file.py", "print(f'={int(input()) + 1}')\n");
  for (const char* source : {"'my file.c'", "'my file.py'"}) {
    const std::string line = line_after(here(concat("quod judge ", source)).out, "To debug:\n");
    EXPECT_THAT(here(line, "continue\n").out, HasSubstr("=42")) << line;
  }
}

TEST_F(Contestant, StressSavesStandardErrorAndPrintsJson) {
  put_cases();
  put("brute.py",
      "for _ in range(int(input())):\n  input()\n  print(sum(map(int, input().split())))\n");
  const Outcome outcome = here("quod stress mine.py --json --save out");
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_EQ(read_text(scratch.path("out/stderr.txt")), "kept 1\n");
  std::map<std::string, Value> events;
  for (const std::string_view line : lines_of(outcome.out)) {
    const Value event = parse_json(line);
    events[*event.find("event")->as<std::string>()] = event;
  }
  EXPECT_EQ(*events.at("counterexample").find("input")->as<std::string>(),
            read_text(scratch.path("out/input.txt")));
  EXPECT_EQ(*events.at("diagnosis").find("replay")->as<std::string>(), "quod stress mine.py");
  put("mine.py", "import sys\nsys.stdout.buffer.write(b'\\xff\\x00')\n");
  expect("quod stress mine.py --json | python3 -m json.tool --json-lines", 1,
         "\"event\": \"diagnosis\"");
}

TEST_F(Contestant, FlagsAddUpAndANewStandardIsFound) {
  put("a.in", "\n");
  put("a.ans", "1 7\n");
  put("mine.cpp",
      "#include <cstdio>\n#include <string_view>\nint main() { std::printf(\"%d %d\\n\", "
      "ONLINE_JUDGE * std::string_view{\"a\"}.contains('a'), VALUE); }\n");
  expect("quod judge mine.cpp --flags=-std=c++23 --flags=-DVALUE=7", 0,
         " -std=c++23 -O2 -DONLINE_JUDGE -DVALUE=7\n");
  expect("quod judge mine.cpp --flags=-DVALUE=7", 0, "it compiles only with -std=gnu++2");
  expect("quod judge mine.cpp --flags='-DVALUE=7 -std=c++20'", 2, "does not compile");
}

TEST_F(Contestant, VimJumpsToTheLineThatTheSanitizersName) {
  if (here("command -v vim").exit_code != 0) {
    GTEST_SKIP() << "vim is not installed";
  }
  put("a/1.in", "\n");
  put("a/1.ans", "0\n");
  put("a/mine.c",
      "#include <stdio.h>\nint main(int n) {\n  int a[1] = {0};\n  printf(\"x%d\", a[n]);\n}\n");
  const std::string manual = read_text(source_dir() / "docs/contests.md");
  put("vimrc", concat("set makeprg=", line_after(manual, "set makeprg="),
                      "\nset errorformat=", line_after(manual, "set errorformat="), '\n'));
  expect(
      "vim -Nes -u vimrc a/mine.c -c 'silent make' -c \"call writefile([expand('%') . line('.')], "
      "'place')\" -c q >/dev/null; cat place",
      0, "a/mine.c4\n");
}

}  // namespace
}  // namespace quod::test
