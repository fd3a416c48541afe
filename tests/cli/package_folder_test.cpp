// Packages, read back as folders, must judge as their problems do.
#include <gmock/gmock.h>

#include <array>
#include <filesystem>

#include "cli/cli_test.hpp"

namespace quod::test {
namespace {

class FolderPackage : public Program {
 protected:
  void put(const std::string& name, std::string_view text) {
    std::filesystem::create_directories(std::filesystem::path{scratch.path(name)}.parent_path());
    write_text(scratch.path(name), std::string{text});
  }
  Outcome here(std::string_view line) {
    return shell(concat("cd ", shell_quoted(scratch.path()), " && ", line));
  }
  void expect_exit(std::string_view line, int code, const std::string& words = "") {
    const Outcome outcome = here(line);
    EXPECT_EQ(outcome.exit_code, code) << line << '\n' << outcome.out << outcome.err;
    EXPECT_THAT(outcome.out + outcome.err, HasSubstr(words)) << line;
  }
  std::string text_of(const std::string& name) { return read_text(scratch.path(name)); }

  /// In `f`: print twice the number.
  void put_doubling() {
    put("f/brute.sh", "read n; echo $((2 * n))\n");
    put("f/gen.sh", "echo $(($1 % 3))\n");
    put("f/valid.sh", "read n; [ \"$n\" -ge 0 ]\n");
    put("f/sample.in", "21\n");
    put("f/sample.ans", "42\n");
  }
};

constexpr std::array<std::string_view, 2> icpc_formats{"icpc", "2025-09"};

TEST_F(FolderPackage, BuiltInProblemReadsBackWithItsVerdicts) {
  for (const std::string_view format : icpc_formats) {
    expect_exit(concat("quod package light p --force --format ", format), 0);
    for (const auto& [command, code] : {std::pair{"quod solve light", 0},
                                        {"sh -c 'quod solve light | sed s/$/1/'", 0},
                                        {"sh -c 'quod solve light | sed s/^/1/'", 1},
                                        {"false", 1}}) {
      expect_exit(concat("quod judge p --threads 1 -- ", command), code);
    }
  }
  const std::string yaml = text_of("p/problem.yaml");
  EXPECT_THAT(yaml, StartsWith("problem_format_version: 2025-09\n"));
  expect_exit("quod package light q --format icpc-2025-09 --seed 2", 0);
  EXPECT_EQ(text_of("q/problem.yaml"), yaml);
}

TEST_F(FolderPackage, HoldsNothingButTheProblem) {
  put_doubling();
  put("plans.txt", "SECRET\n");
  put("f/unused.py", "SECRET\n");
  put("f/helper.py", "two = 2\n");
  put("f/right.py", "import sys as unused, helper  # unused\nprint(helper.two * int(input()))\n");
  expect_exit("quod package f p --brute f/right.py", 0);
  expect_exit("grep -r SECRET p", 1);
  expect_exit("test -e p/submissions/accepted/right/helper.py", 0);
}

TEST_F(FolderPackage, HasOneStatementInEnglish) {
  put_doubling();
  put("f/statement.md", "# Double\n\nPrint $2n$.\n");
  expect_exit("quod package f p --format 2025-09", 0);
  EXPECT_EQ(here("ls p/statement").out, "problem.en.md\n");
}

TEST_F(FolderPackage, NoOutputReplacesAnInput) {
  put_doubling();
  put("p/submissions/accepted/brute.sh", "read n; echo $((n + n))\n");
  expect_exit("quod package f p --force --brute p/submissions/accepted/brute.sh", 2,
              "holds the input");
  put("board.svg", "1 2\n");
  expect_exit("ln -s board.svg soft.svg && ln board.svg hard.svg", 0);
  for (const std::string_view words :
       {"board.svg --draw ./f/../board.svg", "board.svg --draw soft.svg",
        "hard.svg --draw board.svg", "--draw board.svg < board.svg"}) {
    expect_exit(concat("quod solve zip ", words), 2, "would replace the input");
  }
  EXPECT_EQ(text_of("board.svg"), "1 2\n");
  expect_exit("quod gen zip --seed 1 --draw new.svg > new.svg", 2, "name the same file");
}

TEST_F(FolderPackage, KeepsToleranceAndCase) {
  put("f/a.in", "1\n");
  put("f/a.ans", "Yes 1000\n");
  for (const std::string_view format : icpc_formats) {
    expect_exit(concat("quod package f p --tolerance 1e-3 --force --format ", format), 0,
                "no input validator");
    expect_exit("quod judge p -- echo Yes 1000.5", 0);
    expect_exit("quod judge p -- echo Yes 1002", 1);
    expect_exit("quod judge p -- echo yes 1000", 1);
  }
}

TEST_F(FolderPackage, WrapsCheckerAndValidatorWithTheirHeaders) {
  put_doubling();
  put("headers/deep/codes.h", "#pragma once\n#include \"../more.c\"\n");
  put("headers/more.c", "enum { wrong = 1, broken = 3 };\n");
  put("f/check it's.c", R"(#include <stdio.h>
#include <deep/codes.h>
int main(int count, char** words) {
  int found = 0, right = 0;
  fscanf(fopen(words[2], "r"), "%d", &found);
  fscanf(fopen(words[3], "r"), "%d", &right);
  if (found == 77) return broken;
  return found == right || found == -right ? 0 : (fputs("too far", stderr), wrong);
})");
  expect_exit(
      "quod package f p --include headers --checker f/check* && quod package f q --include headers "
      "--checker f/check* "
      "--format 2025-09 && rm -r f headers",
      0);
  put("bad.in", "-1\n");
  for (const std::string_view package : {"p", "q"}) {
    expect_exit(concat("quod judge ", package, " -- sh -c 'read n; echo -$((2 * n))'"), 0);
    expect_exit(concat("quod judge ", package, " -- echo 5"), 1, "too far");
    expect_exit(concat("quod judge ", package, " -- echo 77"), 2, "checker");
    expect_exit(concat("quod validate ", package, " bad.in"), 1);
  }
}

TEST_F(FolderPackage, WrapsAnInteractorWithItsModules) {
  put_doubling();
  put("f/rule.py", "def twice(n): return 2 * n\n");
  put("f/interact.py",
      "import sys, rule\nn = int(open(sys.argv[1]).read())\n"
      "print(n, flush=True)\nassert int(input()) == rule.twice(n)\n");
  for (const std::string_view format : icpc_formats) {
    expect_exit(concat("quod package f p --force --format ", format), 0);
    expect_exit("quod judge p f/brute.sh", 0);
    expect_exit("quod judge p -- sh -c 'read n; echo 5'", 1, "wrong answer");
  }
  expect_exit("quod package f o --format oj", 2, "interact.py");
}

TEST_F(FolderPackage, KeepsEachTestsArgumentsAndReplacesConstants) {
  put("f/problem.yaml",
      "problem_format_version: 2025-09\nname: 'a \"b\": \\c #'\n"
      "limits: {time_limit: 1.25}\nconstants: {one: 1}\n");
  put("f/submissions/accepted/s.sh", "echo {{one}}\n");
  for (const std::string name : {"a", "b"}) {
    put("f/data/secret/" + name + ".in", name + '\n');
  }
  put("f/data/secret/a.ans", "1\n");
  put("f/data/secret/b.ans", "1.4\n");
  put("f/data/secret/b.yaml", "output_validator_args: [float_tolerance, '0.5']\n");
  for (const std::string_view format : icpc_formats) {
    expect_exit(concat("quod package f p --force --format ", format), 0);
    expect_exit("quod judge p p/submissions/accepted/s.sh", 0);
    expect_exit("quod judge p -- echo 1.4", 1);
    EXPECT_THAT(text_of("p/problem.yaml"), HasSubstr(R"(name: "a \"b\": \\c #")"));
  }
  EXPECT_THAT(text_of("p/problem.yaml"), HasSubstr("time_limit: 1.25\n"));
  put("f/data/secret/a.yaml", "args: [x]\n");
  expect_exit("quod package f q", 2, "--format 2025-09");
}

TEST_F(FolderPackage, StatementStaysText) {
  put_doubling();
  put("f/statement.md", "# 100% é\n2^N \\input x\n```\n\\end{verbatim}\n```\n");
  expect_exit("quod package f p", 0);
  EXPECT_EQ(text_of("p/problem_statement/problem.en.tex"),
            "\\problemname{100\\% é}\n\n2\\textasciicircum{}N \\textbackslash{}input x\n"
            "\\begin{verbatim}\n\\end {verbatim}\n\\end{verbatim}\n");
}

TEST_F(FolderPackage, NeverWritesOverItsSource) {
  put_doubling();
  put("f/test/sample-1.in", "1\n");
  expect_exit("cp -r f before && ln -s f link", 0);
  for (const char* target : {"f", "f/", "link", ".", "f/test", "f/test/new", "f/new/.."}) {
    expect_exit(concat("quod package f --force --format oj ", target), 2, "the problem");
  }
  expect_exit("quod package f f/out && quod package f f/out --force --zip && test -f f/out/f.zip",
              0);
  expect_exit("diff -r -x out before f", 0);
}

TEST_F(FolderPackage, RefusesWhatNoJudgeCouldUse) {
  put("empty/readme", "");
  expect_exit("quod package empty p", 2, "no test");
  put_doubling();
  expect_exit("quod package f p --validator /bin/sh", 2, "needs its source");
  expect_exit("quod package light p --tolerance 1", 2, "built-in");
  expect_exit("test -e p", 1);
}

}  // namespace
}  // namespace quod::test
