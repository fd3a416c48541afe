// A course site's export, and one hunt for many solutions.
#include "cli/folder_test.hpp"

namespace quod::test {
namespace {

class Class : public Folder {
 protected:
  void SetUp() override {
    Folder::SetUp();
    put("hw/1.in", "1 2\n");
    put("hw/1.ans", "3\n");
  }

  /// `files` is a Python dict, in which RIGHT and WRONG are sources and `packed(dict)` is a zip.
  void put_zip(std::string_view files) const {
    put("pack.py", concat(R"py(import io, zipfile
RIGHT = "print(sum(map(int, input().split())))"
WRONG = "print(0)"
def packed(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return data.getvalue()
open("class.zip", "wb").write(packed()py",
                          files, "))\n"));
    ASSERT_EQ(here("python3 pack.py").exit_code, 0);
  }

  /// The first two columns of the CSV.
  [[nodiscard]] std::string rows(std::string_view source) const {
    return here(concat("quod judge hw ", source,
                       " --csv m.csv >&2; tail -n +2 m.csv | cut -d, -f1,2"))
        .out;
  }

  void put_wrong_solutions() const {
    put("hw/format.txt", "A B\n\n1 <= A, B <= 9\n");
    put("hw/brute.py", "print(sum(map(int, input().split())))\n");
    put("hw/wrong-equal.py", "print(sum(set(map(int, input().split()))))\n");
    put("hw/wrong-or.py", "a, b = map(int, input().split())\nprint(a | b)\n");
    put("hw/wrong-sample.py", "print(0)\n");
    put("hw/wrong/right.py", "a, b = map(int, input().split())\nprint(a + b)\n");
  }
};

TEST_F(Class, MoodleGivesNamesAndIds) {
  put_zip(R"({"Ada King_11_assignsubmission_file_/a.py": RIGHT,
    "Ada King_11_assignsubmission_onlinetext_/onlinetext.html": "",
    "Bo Li_12_assignsubmission_file/hw.zip": packed({"hw/src/a.py": WRONG, "__MACOSX/._a.py": "x"}),
    "Cy Ng_13_assignsubmission_file_main.py.txt": RIGHT,
    "Di Oz_14_assignsubmission_file_/essay.pdf": "",
    "Ed Po_15_assignsubmission_file_/a.py": RIGHT, "Ed Po_15_assignsubmission_file_/b.js": "",
    "Fa Qu_16_assignsubmission_file_/a.zip": "no zip"})");
  EXPECT_EQ(rows("class.zip"),
            "Ada King (11),accepted\nBo Li (12),wrong answer\nCy Ng (13),accepted\n"
            "Di Oz (14),compile error\nEd Po (15),judge error\nFa Qu (16),judge error\n");
  const std::string table = read_text(scratch.path("m.csv"));
  EXPECT_THAT(table, HasSubstr("Di Oz (14) holds no source in a known language, only essay.pdf"));
  EXPECT_THAT(table, HasSubstr("several languages (a.py, b.js)"));
}

TEST_F(Class, CanvasGivesFilesTheirOwnNamesBack) {
  put("export/kingada_LATE_11_9001_main-1.py", "import tools\nprint(tools.total(input()))\n");
  put("export/kingada_LATE_11_9002_tools-2.py", "def total(s): return sum(map(int, s.split()))\n");
  put("export/libo_12_9003_my_sum.py", "print(0)\n");
  EXPECT_EQ(rows("export"), "kingada (11),accepted\nlibo (12),wrong answer\n");
}

TEST_F(Class, GitHubClassroomGivesLogins) {
  put_zip(R"({"hw-submissions/hw-ada/main.py": RIGHT, "hw-submissions/hw-ada/.git/x.py": "",
    "hw-submissions/hw-bo/src/sum.py": WRONG})");
  EXPECT_EQ(rows("class.zip"), "ada,accepted\nbo,wrong answer\n");
  EXPECT_EQ(here("python3 -m zipfile -e class.zip .").exit_code, 0);
  EXPECT_EQ(rows("hw-submissions"), "ada,accepted\nbo,wrong answer\n");
  EXPECT_EQ(rows("hw-submissions/hw-bo"), "hw-submissions/hw-bo,wrong answer\n");
}

TEST_F(Class, EachOfSeveralPathsIsOneStudents) {
  put_zip(R"({"sum.py": RIGHT, "notes.txt": ""})");
  put("bo/new/a.py", "print(3)\n");
  put("bo/old/a.py", "print(0)\n");
  EXPECT_EQ(rows("bo class.zip"), "bo,judge error\nclass.zip,accepted\n");
}

TEST_F(Class, AZipsPathsAndSizesAreNotTrusted) {
  put_zip(concat(R"({"ada.py": RIGHT, "bo/../ada.py": WRONG, ")", scratch.path("outside.py"),
                 R"(": WRONG, "cy.py": "#" * (65 << 20), "di/a.py": "import ada"})"));
  EXPECT_EQ(rows("class.zip"), "ada.py,accepted\ncy.py.unreadable,judge error\ndi,crash\n");
  EXPECT_FALSE(std::filesystem::exists(scratch.path("outside.py")));
  put_zip(R"({f"{n}/a.py": bytes(60 << 20) for n in range(18)})");
  expect("quod judge hw class.zip", 2, "class.zip: it unpacks to more than 1024 MiB");
  expect("head -c 999 class.zip > cut.zip; quod judge hw cut.zip", 2, "no zip archive");
  put_zip(R"({"ada.py": RIGHT})");
  expect("quod judge hw class.zip --csv class.zip", 2, "class.zip");
  EXPECT_EQ(rows("class.zip"), "ada.py,accepted\n");
}

TEST_F(Class, SubtasksGiveScoresEverywhere) {
  put("hw/tests/sub1/1.in", "1 1\n");
  put("hw/tests/sub1/1.ans", "2\n");
  put("hw/tests/sub1/points", "30\n");
  put("hw/tests/sub2/1.in", "5 6\n");
  put("hw/tests/sub2/1.ans", "11\n");
  put("two.py", "print(2)\n");
  expect("quod judge hw two.py", 2, "points");
  put("hw/tests/sub2/points", "70\n");
  expect("quod judge hw two.py", 1, "Score: 30 (tests/sub1: 30, tests/sub2: 0).");
  expect("quod judge hw two.py --json --csv m.csv --report m.html", 1, "\"score\":30");
  EXPECT_THAT(read_text(scratch.path("m.csv")),
              testing::ContainsRegex("first_failure,score\ntwo.py,.*,30\n"));
  EXPECT_THAT(read_text(scratch.path("m.html")), HasSubstr("data-unit=\"points\">30<"));
}

TEST_F(Class, OneHuntKeepsFewTestsAndNamesTheSurvivors) {
  put_wrong_solutions();
  const Outcome outcome = here("quod stress hw --keep --for 4");
  expect_outcome(outcome, 1, "the stored tests fail 1, and 1 new test fails 2 more.\n");
  EXPECT_THAT(outcome.out, HasSubstr("Surviving, which is no proof: hw/wrong/right.py."));
  EXPECT_EQ(here("cat hw/stress-*").out, "2\n1 1\n");
}

TEST_F(Class, APackageWithOnlySamplesIsHuntedThoughItsStatementIsPartlyRead) {
  put("p/problem.yaml", "name: Sum\n");
  put("p/problem_statement/problem.en.tex",
      "\\section*{Input}\nTwo integers $a$ and $b$ ($1 \\le a, b \\le 9$). It is guaranteed that "
      "they are friends.\n");
  put("p/data/sample/1.in", "1 2\n");
  put("p/data/sample/1.ans", "3\n");
  put("p/submissions/accepted/a.py", "print(sum(map(int, input().split())))\n");
  put("p/submissions/wrong_answer/b.py", "print(3)\n");
  expect("quod stress p", 3, "b.py  unconfirmed");
  put("p/input_validators/v.py", "exit(42)\n");
  put("p/submissions/accepted/z.py", "assert input() != '1 1'\nprint(3)\n");
  expect("quod stress p --keep", 3, "but the accepted p/submissions/accepted/z.py fails there too");
  expect("rm p/submissions/accepted/z.py; quod stress p --keep", 1, "p/data/secret/stress-1.in");
}

TEST_F(Class, AHuntFindsTheAcceptedThatAreWrong) {
  put_wrong_solutions();
  put_zip(R"py({"ada.py": RIGHT, "bo.py": "print(3)", "cy.py": "if"})py");
  const Outcome outcome = here("quod stress hw class.zip --for 2");
  expect_outcome(outcome, 1, "New test 1:\n1 1\n\nRight output:\n2\n");
  EXPECT_THAT(outcome.out,
              testing::ContainsRegex("bo.py +wrong answer +new test 1.*cy.py +compile error"));
  expect("quod stress hw class.zip --for 1 --json | tail -1", 1, R"({"event":"summary")");
}

TEST_F(Class, APackageWarnsOfAWrongSolutionThatPassesAndKeepsMathematics) {
  put_wrong_solutions();
  std::filesystem::remove(scratch.path("hw/format.txt"));
  put("hw/gen.py", "print(input(), 64)\n");
  put("hw/statement.md",
      "# Two $N$s\nIt costs $5 or $6. $N \\le 10^5$, `$a$` and $\\input{x}$ at $5% ≤ "
      "x$.\n$$\nx_1\n$$\n");
  const Outcome outcome = here("quod package hw out && cat out/problem.yaml out/*/problem.en.tex");
  expect_outcome(outcome, 0,
                 "\\problemname{Two $N$s}\nIt costs \\$5 or \\$6. $N \\le 10^5$, `\\$a\\$` and "
                 "\\$\\textbackslash{}input\\{x\\}\\$ at $5\\%  \\le  x$.\n\\[\nx_1\n\\]\n");
  EXPECT_THAT(outcome.out, testing::ContainsRegex("name: \"?Two"));
  EXPECT_THAT(outcome.err, HasSubstr("the wrong solution hw/wrong-equal.py passes every test"));
  EXPECT_THAT(outcome.err, Not(HasSubstr("wrong-sample.py")));
}

}  // namespace
}  // namespace quod::test
