// The details in which a judge's package must be read as that judge reads it.
#include "problem_folder.hpp"
#include "tester/folder/comparison.hpp"

namespace quod::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Pair;

using JudgesRules = ProblemFolder;

TEST_F(JudgesRules, IcpcTestsKeepTheirBytes) {
  const std::string bytes = std::string{"x\r\n\r"} + '\0' + "\u22121\xFF\x1A";
  add({{"problem.yaml", ""}, {"data/secret/1.in", bytes}, {"data/secret/1.ans", bytes}});
  const tester::Parts parts = read();
  EXPECT_EQ(parts.tests.at(0).stored_input(), bytes);
  EXPECT_EQ(parts.tests.at(0).stored_answer(), bytes);
}

TEST_F(JudgesRules, IcpcIgnoresNamesThatItDoesNotAllow) {
  add({{"problem.yaml", "validation: custom\nlimits: {output: 20}\n"}});
  touch({"output_validators/v.py", "output_validators/#v.py#", "output_validators/README.md",
         "input_validators/__pycache__/v.pyc", "input_validators/v old.py", "data/secret/a-1.in",
         "data/secret/a.in", "data/secret/-b.in", "data/extra/c.in", "data/invalid_input/d.in"});
  const tester::Parts parts = read();
  EXPECT_EQ(parts.checker->source.path, path("output_validators/v.py"));
  EXPECT_THAT(parts.validators, IsEmpty());
  EXPECT_THAT(names(parts), ElementsAre("secret/a", "secret/a-1"));
  EXPECT_THAT(parts.notes, ElementsAre(HasSubstr(": data/extra/c.in, data/secret/-b.in;")));
  EXPECT_EQ(parts.output_limit_bytes, 20U << 20U);
}

TEST_F(JudgesRules, LegacyFlagsMayNameTheirValidator) {
  add({{"problem.yaml", "validator_flags: case_sensitive\n"},
       {"data/secret/testdata.yaml",
        "input_validator_flags: {name: range, flags: -n 9}\n"
        "output_validator_flags: {name: default, flags: float_tolerance 1}\n"},
       {"data/secret/1.in", ""}});
  const tester::TestArguments usual = read().usual_arguments;
  EXPECT_THAT(usual.validators, ElementsAre(Pair("range", ElementsAre("-n", "9"))));
  EXPECT_THAT(usual.checker, ElementsAre("case_sensitive", "float_tolerance", "1"));
}

TEST_F(JudgesRules, ValidatorsGetTheSolutionsArgumentsLast) {
  touch({"data/secret/1.in", "data/secret/2.in", "data/secret/3.in"});
  add({{"problem.yaml", "problem_format_version: 2025-09\n"},
       {"data/secret/test_group.yaml", "input_validator_args: {range: [wide]}\n"},
       {"data/secret/3.yaml", "args: [fast]\n"}});
  const tester::Parts parts = read();
  EXPECT_THAT(
      parts.tests.at(2).arguments.validators,
      ElementsAre(Pair("", ElementsAre("fast")), Pair("range", ElementsAre("wide", "fast"))));
  EXPECT_THAT(parts.usual_arguments.validators, ElementsAre(Pair("range", ElementsAre("wide"))));
}

TEST_F(JudgesRules, ALanguagesIncludedFolderReplacesTheDefault) {
  add({{"problem.yaml", ""}});
  touch({"data/secret/1.in", "include/default/x", "include/python3/y/z.py", "a.py", "b/b.cpp"});
  const tester::Parts parts = read();
  EXPECT_EQ(as_solution(parts, {.path = path("a.py")}, languages()).included_folder,
            path("include/python3"));
  EXPECT_EQ(as_solution(parts, {.path = path("b")}, languages()).included_folder,
            path("include/default"));
}

TEST_F(JudgesRules, ANumberTooSmallForADoubleIsZero) {
  const tester::Comparison rules = tester::comparison_within(1e-9);
  EXPECT_FALSE(tester::compare_outputs("-2e-999", "0", rules));
  EXPECT_FALSE(tester::compare_outputs("0.", "1E-500", rules));
  for (const char* wrong : {"1e999", "0x0", "nan", "0e", "."}) {
    EXPECT_TRUE(tester::compare_outputs(wrong, "0", rules)) << wrong;
  }
}

TEST_F(JudgesRules, TestcaseAcCountsBlanks) {
  add({{"metadata.yaml", ""}});
  const tester::Comparison rules = read().comparison;
  for (const char* right : {"1 2\n3", "1 2  \r\n3 \n\n", "1\n2 3\n"}) {
    EXPECT_FALSE(tester::compare_outputs(right, "1 2\n3\n", rules)) << right;
  }
  for (const char* wrong : {" 1 2\n3\n", "1  2\n3\n", "1\t2\n3\n", "1 2\n\n3\n"}) {
    EXPECT_TRUE(tester::compare_outputs(wrong, "1 2\n3\n", rules)) << wrong;
  }
  EXPECT_THAT(tester::compare_outputs("*\n*\n", "*\n *\n", rules)->reason, HasSubstr("line 2: "));
}

TEST_F(JudgesRules, TestcaseAcHasAllowancesOnlyForBoj) {
  add({{"testcase/boj/5/metadata.yaml", ""}, {"testcase/koi/2020/1/high/2/metadata.yaml", ""}});
  EXPECT_EQ(read("testcase/boj/5").allowance, "boj");
  const tester::Parts koi = read("testcase/koi/2020/1/high/2");
  EXPECT_EQ(koi.allowance, "");
  EXPECT_THAT(koi.context.macros, ElementsAre("BOJ"));
}

TEST_F(JudgesRules, LibraryCheckerSaysWhereItsPartsAre) {
  add({{"task.md", ""}, {"info.toml", "checker = '../same.cpp'\nverifier = 'v/input.cpp'\n"}});
  const tester::Parts parts = read();
  EXPECT_EQ(parts.checker->source.path, path("../same.cpp"));
  EXPECT_EQ(parts.validators.at(0).source.path, path("v/input.cpp"));
}

}  // namespace
}  // namespace quod::test
