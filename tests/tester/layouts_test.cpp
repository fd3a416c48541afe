// A tiny folder of each layout, read as it lies.
#include "core/text/text.hpp"
#include "problem_folder.hpp"

namespace quod::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Layouts : public ProblemFolder {
 protected:
  static std::string polygon(std::string_view attributes, std::string_view tests) {
    return concat("<problem short-name='p'>\r\n<judging ", attributes, R"(><testset name="tests">
<time-limit>1500</time-limit><memory-limit>67108864</memory-limit>
<input-path-pattern>tests/%02d</input-path-pattern>
<answer-path-pattern>tests/%02d.a</answer-path-pattern><tests>
)",
                  tests, R"(</tests></testset></judging>
<files><executables><executable><source path="files/g.sh"/></executable></executables></files>
<assets><solutions>
<solution tag="main"><source path="solutions/main.sh"/></solution>
<solution tag="wrong-answer"><source path="solutions/w.cpp" type="cpp.g++17"/></solution>
</solutions></assets></problem>)");
  }
};

TEST_F(Layouts, TestcaseAc) {
  add({{"third_party/testlib/testlib.h", ""},
       {"p/metadata.yaml",
        "timeLimitMs: 500\nmemoryLimitMb: 64\nisSpecialJudge: True\ncodes: {correct_a.c: cpp14}\n"},
       {"p/correct_a.c", ""},
       {"p/correct_b.py", ""},
       {"p/brute.py", ""},
       {"p/generator_x.cpp", ""},
       {"p/validator.cpp", ""},
       {"p/check_mine.cpp", ""},
       {"p/singlegen_1.py", ""},
       {"p/singlegen_1.py.out", ""},
       {"p/sample_10.in", ""},
       {"p/sample_2.in.txt", ""},
       {"p/sample_2.out.txt", ""},
       {"p/testcase_1.txt", ""}});
  const tester::Parts parts = read("p", "p/check_mine.cpp");
  EXPECT_EQ(parts.layout_name, "testcase.ac");
  EXPECT_EQ(parts.time_limit, Seconds{0.5});
  EXPECT_EQ(parts.memory_limit_bytes, 64U << 20U);
  EXPECT_EQ(parts.reference->source.path, path("p/correct_a.c"));
  EXPECT_EQ(parts.reference->source.language, "cpp");
  EXPECT_EQ(parts.reference->source.standard, "gnu++14");
  EXPECT_EQ(parts.validators.at(0).source.standard, "gnu++23");
  EXPECT_FALSE(parts.checker);
  EXPECT_THAT(parts.notes, ElementsAre(HasSubstr("there is no checker")));
  EXPECT_TRUE(is_file(parts.context.include_folders.at(0) / "testlib.h"));
  ASSERT_THAT(names(parts),
              ElementsAre("sample_2.in.txt", "sample_10.in", "testcase_1.txt", "singlegen_1.py"));
  EXPECT_EQ(parts.tests[0].answer_file, path("p/sample_2.out.txt"));
  EXPECT_FALSE(parts.tests[2].has_answer());
  EXPECT_TRUE(parts.tests[3].has_answer());
}

TEST_F(Layouts, TestcaseAcTrimsOutputsForItsChecker) {
  add({{"metadata.yaml", ""},
       {"sample_1.in", "\n"},
       {"sample_1.out", "1\n2\n"},
       {"checker.sh", "cmp \"$2\" \"$3\"\n"},
       {"a.sh", "printf '1 \\n2 \\n\\n'\n"}});
  EXPECT_EQ(judged("a.sh").exit_code, 0);
}

TEST_F(Layouts, LibraryChecker) {
  add({{"common/testlib.h", ""},
       {"g/p/task.md", "N <= @{param.N}@{lang.ja}x@{lang.end}"},
       {"g/p/info.toml",
        "timelimit = 5.0\n[[tests]]\nname = 'example.in'\nnumber = 1\n"
        "[[tests]]\nname = 'random.cpp'\nnumber = 2\n[params]\nLOW = -5\nN = 1_000\n"}});
  const tester::Parts parts = read("g/p");
  EXPECT_EQ(parts.time_limit, Seconds{5});
  ASSERT_THAT(names(parts), ElementsAre("example_00", "random_00", "random_01"));
  EXPECT_EQ(parts.tests[0].input_file, path("g/p/gen/example_00.in"));
  EXPECT_THAT(parts.tests[2].generator->arguments, ElementsAre("1"));
  EXPECT_EQ(parts.context.headers.at("params.h"),
            "#define LOW (long long)-5\n#define N (long long)1000\n");
  EXPECT_EQ(parts.context.include_folders.at(0).filename(), "common");
  EXPECT_EQ(statement_of(parts), "N <= 1000");
}

TEST_F(Layouts, LegacyIcpcInheritsArguments) {
  add({{"problem.yaml", "name: {sv: Hej}\nvalidator_flags: case_sensitive\n"},
       {"domjudge-problem.ini", "; timelimit = 9\ntimelimit='.5'\n"},
       {"problem_statement/problem.sv.tex", ""},
       {"input_validators/v.hs", ""},
       {"data/sample/1.in", ""},
       {"data/secret/testdata.yaml", "output_validator_flags: float_tolerance 0.1\n"},
       {"data/secret/a/1.in", ""},
       {"data/secret/b/1.in", ""},
       {"data/secret/b/testdata.yaml", "output_validator_flags: ''\n"}});
  const tester::Parts parts = read();
  EXPECT_EQ(parts.title, "Hej");
  EXPECT_EQ(parts.statement.filename(), "problem.sv.tex");
  EXPECT_EQ(parts.time_limit, Seconds{0.5});
  EXPECT_THAT(parts.notes, ElementsAre(HasSubstr("v.hs is left out")));
  ASSERT_THAT(names(parts), ElementsAre("sample/1", "secret/a/1", "secret/b/1"));
  EXPECT_THAT(parts.tests[1].arguments.checker,
              ElementsAre("case_sensitive", "float_tolerance", "0.1"));
  EXPECT_THAT(parts.tests[2].arguments.checker, ElementsAre("case_sensitive"));
  EXPECT_EQ(parts.kept.folder, path("quod-tests"));
}

TEST_F(Layouts, NewIcpcHasConstantsAndIncludedFiles) {
  add({{"problem.yaml", "problem_format_version: 2025-09\nconstants: {eps: 0.5, k: {value: 7}}\n"},
       {"statement/problem.en.tex", "\\constant{k}"},
       {"include/default/part.sh", "echo {{k}}\n"},
       {"data/secret/g/test_group.yaml",
        "output_validator_args: [float_absolute_tolerance, {{eps}}]\n"},
       {"data/secret/g/1.in", "\n"},
       {"data/secret/g/1.ans", "7.4\n"},
       {"right.sh", ". \"$(dirname \"$0\")/part.sh\"\n"},
       {"wrong.sh", "echo 8\n"}});
  EXPECT_EQ(statement_of(read()), "7");
  EXPECT_EQ(judged("right.sh").exit_code, 0);
  EXPECT_EQ(judged("wrong.sh").exit_code, 1);
}

TEST_F(Layouts, GeneratorsFileNamesTestsAsBapctoolsDoes) {
  add({{"problem.yaml", "constants: {k: 7}\n"},
       {"data/secret/a/2-stored.in", "1\n"},
       {"generators/hand.in", "1\n"},
       {"generators/hand.yaml", "args: [x]\n"},
       {"generators/generators.yaml", R"(data:
  secret:
    test_group.yaml: {output_validator_args: ["{{k}}"]}
    data:
      b:
        data:
          - group: {data: [{"": {copy: hand}}]}
          - n: {generate: "g.py {count}", count: -1..=1}
      a:
        data:
          - stored: g.py
      c: &c
        generate: g.py 'a b' c\ d "e\"f"
        count: 2
      d: {<<: *c, count: [3, 10]}
      empty: {}
  sample:
    data:
      - ~: {in: 1}
)"}});
  const tester::Parts parts = read();
  ASSERT_THAT(names(parts), ElementsAre("sample/1", "secret/a/2-stored", "secret/b/1-group/3",
                                        "secret/b/4-n--1", "secret/b/5-n-00", "secret/b/6-n-01",
                                        "secret/c-1", "secret/c-2", "secret/d-10", "secret/d-3"));
  EXPECT_EQ(parts.tests[0].input_text, "1\n");
  EXPECT_FALSE(parts.tests[1].generator);
  EXPECT_THAT(parts.tests[2].arguments.solution, ElementsAre("x"));
  EXPECT_THAT(parts.tests[2].arguments.checker, ElementsAre("7"));
  EXPECT_THAT(parts.tests[3].generator->arguments, ElementsAre("-1"));
  EXPECT_THAT(parts.tests[9].generator->arguments, ElementsAre("a b", "c d", "e\"f"));
}

TEST_F(Layouts, GeneratorsFileHasBapctoolsSeeds) {
  add({{"problem.yaml", ""},
       {"generators/generators.yaml",
        "random_salt: s\ndata: {secret: {data: {a: {generate: 'g.py {seed:1}', count: 2}}}}\n"}});
  const tester::Parts parts = read();
  // The SHA-512 of `sg.py {seed:1}` and of `s:1g.py {seed:1}`, modulo 2^31.
  EXPECT_THAT(parts.tests.at(0).generator->arguments, ElementsAre("146333234"));
  EXPECT_THAT(parts.tests.at(1).generator->arguments, ElementsAre("2127907798"));
  ASSERT_EQ(parts.generators.size(), 1);
  EXPECT_THAT(parts.generators[0].generator->arguments, ElementsAre("{seed}"));
}

TEST_F(Layouts, StandardPolygonPackageWithFileStreams) {
  add({{"problem.xml",
        polygon("input-file='in.txt' output-file='out.txt'",
                "<test method='manual' sample='true' points='12.5'/><test cmd='g 21'/>")},
       {"tests/01", "4\r\n"},
       {"pretests/01", "5\n"},
       {"files/g.sh", "echo $1\n"},
       {"solutions/main.sh", "read n < in.txt; echo $((2 * n)) > out.txt\n"},
       {"wrong.sh", "echo 8 > out.txt\n"}});
  const tester::Parts parts = read();
  EXPECT_EQ(parts.time_limit, Seconds{1.5});
  EXPECT_EQ(parts.memory_limit_bytes, 64U << 20U);
  EXPECT_EQ(parts.known_solutions.at(1).standard, "gnu++17");
  EXPECT_THAT(names(parts), ElementsAre("tests/01", "tests/02"));
  EXPECT_EQ(parts.tests[0].stored_input(), "4\n");
  EXPECT_EQ(parts.tests[0].arguments.points, 12.5);
  EXPECT_THAT(parts.notes, ElementsAre(HasSubstr("pretests/01")));
  EXPECT_EQ(judged("solutions/main.sh").exit_code, 0);
  const Outcome wrong = judged("wrong.sh");
  EXPECT_EQ(wrong.exit_code, 1);
  EXPECT_THAT(wrong.out, HasSubstr("42"));
}

TEST_F(Layouts, Oj) {
  add({{"test/sample-1.in", ""}, {"test/sample-1.out", ""}, {"test/random-000.in", ""}});
  const tester::Parts parts = read();
  ASSERT_THAT(names(parts), ElementsAre("test/sample-1", "test/random-000"));
  EXPECT_FALSE(parts.tests[1].has_answer());
  EXPECT_THAT(parts.notes, ElementsAre(HasSubstr("sample-1.out is empty")));
  EXPECT_EQ(parts.kept.folder, path("test"));
  EXPECT_EQ(parts.kept.answer_extension, ".out");
}

TEST_F(Layouts, CphMatchesBySourceName) {
  add({{"a.py", ""},
       {"c.py", ""},
       {"cmp.py", ""},
       {".cph/.a.py_0f.prob", R"({"timeLimit": 3000, "customCheckerPath": "C:\\x\\cmp.py",
          "tests": [{"input": "1\r\n", "output": "2"}, {"input": "", "output": ""}]})"},
       {".cph/.b.py_1e.prob", R"({"tests": [{"input": "3", "output": "4"}]})"}});
  const tester::Parts parts = read("", "a.py");
  ASSERT_EQ(parts.tests.size(), 1);
  EXPECT_EQ(parts.tests[0].input_text, "1\n");
  EXPECT_EQ(parts.time_limit, Seconds{3});
  EXPECT_EQ(parts.checker->source.path, path("cmp.py"));
  EXPECT_THAT(read("", "c.py").notes, ElementsAre(HasSubstr(".prob are left out")));
}

TEST_F(Layouts, TestsBelongToTheSourceOfTheirName) {
  add({{"a.cpp", ""},
       {"a_1.in", ""},
       {"a_1.ans", ""},
       {"b.cpp", ""},
       {"b_1.in", ""},
       {"c.cpp", ""},
       {"c.in", ""}});
  EXPECT_THAT(names(read("", "a.cpp")), ElementsAre("a_1"));
  EXPECT_THAT(names(read("", "c.cpp")), ElementsAre("c"));
  EXPECT_EQ(read("", "b.cpp").kept.prefix, "b_");
}

TEST_F(Layouts, CompiledProgramIsNoAnswer) {
  add({{"a.in", "1\n"}, {"a.out", "\177ELF"}});
  std::filesystem::permissions(path("a.out"), std::filesystem::perms::owner_all);
  EXPECT_FALSE(read().tests.at(0).has_answer());
}

TEST_F(Layouts, BrokenFileIsNamedWithItsPlace) {
  struct Broken {
    std::string file;
    std::string text;
    std::string message;
  };
  int number = 0;
  for (const auto& [file, text, message] : std::vector<Broken>{
           {"problem.yaml", "name: x\nlimits: a: b\n", ":2:10: not valid YAML"},
           {"problem.yaml", "name: x\nname: y\n", ":2:1: not valid YAML: the key"},
           {"problem.yaml", "limits: {time_limit: 2s}\n", ": limits.time_limit: expected a number"},
           {"problem.yaml", "type: multi-pass\n", ": quod cannot judge a multi-pass"},
           {".timelimit", "2,5\n", ":1: expected a time limit"},
           {"generators/generators.yaml", "data: {secret: {data: {a: {copy: lost}}}}",
            ": data.secret.data.a.copy: expected"},
           {"metadata.yaml", "outputOnly: maybe\n", ": outputOnly: expected true or false"},
           {"info.toml", "title = 'x'\ntimelimit = \n", ":2:13: not valid TOML"},
           {"problem.xml", "<problem short-name='p'>\n<names", ":2: not valid XML"},
           {"problem.xml", "", ":1: not valid XML"},
           {"problem.xml", polygon("", "<test/>"), ":6: test 1 is missing"},
           {"problem.xml", polygon("run-count='2'", ""), ":2: quod cannot judge"},
           {".cph/.a.sh_0.prob", "{\n\"tests\": [,]}", ":2: not valid JSON"}}) {
    const std::string folder = concat(++number, '/');
    if (file == ".timelimit" || file.starts_with("generators")) {
      add({{folder + "problem.yaml", ""}});
    }
    add({{folder + file, text},
         {folder + "data/sample/1.in", ""},
         {folder + "task.md", ""},
         {folder + "a.sh", ""}});
    const Outcome outcome = run_quod({"judge", path(folder + "a.sh")});
    EXPECT_EQ(outcome.exit_code, 2) << text;
    EXPECT_THAT(outcome.err, HasSubstr(concat(folder, file, message)));
  }
}

}  // namespace
}  // namespace quod::test
