// Which loose files are a problem's tests and parts.
#include "core/text/text.hpp"
#include "problem_folder.hpp"

namespace quod::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

using LooseFiles = ProblemFolder;

TEST_F(LooseFiles, UsualNamesArePaired) {
  int number = 0;
  for (const auto& [input, answer] :
       tester::NamedTexts{{"07", "07.a"},
                          {"7.in", "7.SOL"},
                          {"007.dat", "007.ans"},
                          {"maze.in.2b", "maze.out.2b"},
                          {"maze.in.a", "maze.out.a"},
                          {"MAZE3.IN", "MAZE3.OK"},
                          {"in4.txt", "ans4.txt"},
                          {"4.in.txt", "4.out.txt"},
                          {"5.in", "5.in.out"},
                          {"big_input.txt", "big_expected_output.txt"},
                          {"SampleInput2.txt", "SampleOutput2.txt"},
                          {"input.txt", "output.txt"},
                          {"input/input03.txt", "output/output03.txt"},
                          {"Inputs/big.txt", "Answers/big.txt"},
                          {"test_cases/in/3", "test_cases/out/3"},
                          {"tests/3/input.txt", "tests/3/output.txt"},
                          {"Subtask2/easy/3.in", "Subtask2/easy/3.ans"}}) {
    const std::string folder = concat(++number, '/');
    touch({folder + input, folder + answer});
    const tester::Parts parts = read(folder);
    ASSERT_EQ(parts.tests.size(), 1) << input;
    EXPECT_EQ(parts.tests[0].input_file, path(folder + input));
    EXPECT_EQ(parts.tests[0].answer_file, path(folder + answer));
    EXPECT_THAT(parts.notes, IsEmpty()) << input;
    EXPECT_EQ(tester::test_in_file(path(folder + input), "").answer_file, path(folder + answer));
  }
}

TEST_F(LooseFiles, WhatASolutionWroteIsNoAnswer) {
  touch({"a.py", "in1.txt", "ans1.txt", "out1.txt", "input.txt", "output.txt"});
  const tester::Parts parts = read("", "a.py");
  ASSERT_THAT(names(parts), ElementsAre("in1.txt"));
  EXPECT_EQ(parts.tests[0].answer_file, path("ans1.txt"));
  EXPECT_THAT(parts.notes, ElementsAre(HasSubstr("tests: input.txt;")));
}

TEST_F(LooseFiles, LikelyTestsThatAreNotUsedAreNamed) {
  touch({"1.in", "1.ans", "1.txt", "notes.txt", "notes.out", "tests.zip", "tests/9", "old/2.in",
         "3.ans"});
  const tester::Parts parts = read();
  EXPECT_THAT(names(parts), ElementsAre("1"));
  EXPECT_THAT(parts.notes, ElementsAre(HasSubstr(": 3.ans, old/2.in, tests/9, tests.zip;")));
}

TEST_F(LooseFiles, FoldersWithSourcesAreOtherPeoples) {
  touch({"1.in", "class/ada/main.py", "class/ada/tests/2.in", "contest/b.cpp", "contest/3.in",
         "group2/main.py", "group2/4.in", "tests/make.py", "tests/5.in"});
  const tester::Parts parts = read();
  EXPECT_THAT(names(parts), ElementsAre("1", "tests/5"));
  EXPECT_THAT(parts.notes, ElementsAre(HasSubstr("tests: group2/4.in;")));
}

TEST_F(LooseFiles, ALinkInACircleAddsNoTest) {
  touch({"tests/1.in"});
  std::filesystem::create_directory_symlink(".", path("tests/again"));
  EXPECT_THAT(names(read()), ElementsAre("tests/1"));
}

TEST_F(LooseFiles, EditorsTestsBelongToTheirSource) {
  touch({"a.py", "b.py", "c.py", "c_fast.py", "a_input0.txt", "a_output0.txt"});
  add({{"c.py__tests", R"([{"test": "5\r\n", "correct_answers": ["25"]}, {"test": "6"}])"}});
  EXPECT_THAT(names(read("", "a.py")), ElementsAre("a_input0.txt"));
  const tester::Parts other = read("", "b.py");
  EXPECT_THAT(other.tests, IsEmpty());
  EXPECT_THAT(other.notes,
              AllOf(Contains(HasSubstr("a_input0.txt")), Contains(HasSubstr("they are for c.py"))));
  const tester::Parts olympic = read("", "c.py");
  ASSERT_EQ(olympic.tests.size(), 2);
  EXPECT_EQ(olympic.tests[0].stored_input(), "5\n");
  EXPECT_EQ(olympic.tests[0].stored_answer(), "25");
  EXPECT_FALSE(olympic.tests[1].has_answer());
  EXPECT_THAT(names(read("", "c_fast.py")), Contains("c.py__tests-1"));
}

TEST_F(LooseFiles, CphNamesTheFilesOfInputAndOutput) {
  touch({"p/gift.py", "p/ride.py", "class/ada.py"});
  add({{"p/.cph/.gift.py_00.prob", R"({"tests": [{"input": "1", "output": "2"}],
        "input": {"type": "file", "fileName": "gift.in"}, "output": {"type": "stdout"}})"}});
  const tester::Parts parts = read("p", "p/gift.py");
  EXPECT_EQ(parts.input_file, "gift.in");
  EXPECT_EQ(parts.output_file, "");
  EXPECT_THAT(read("p", "p/ride.py").tests, IsEmpty());
  EXPECT_EQ(read("p", "class/ada.py").tests.size(), 1);
}

TEST_F(LooseFiles, PastedTypographyIsUndone) {
  add({{"1.in", "\u22127\u00A08 #\u2013#\n"},
       {"1.ans", "#\u2013#\n"},
       {"2.in", "3\n"},
       {"2.ans", "\u22123.5\u00A0a\u2013b\n"},
       {"3.in", "caf\u00E9\u00A0\u22121\n"}});
  const tester::Parts parts = read();
  EXPECT_EQ(parts.tests.at(0).stored_input(), "-7 8 #-#\n");
  EXPECT_EQ(parts.tests.at(0).stored_answer(), "#-#\n");
  EXPECT_EQ(parts.tests.at(1).stored_answer(), "-3.5 a\u2013b\n");
  EXPECT_EQ(parts.tests.at(2).stored_input(), "caf\u00E9\u00A0\u22121\n");
}

TEST_F(LooseFiles, OtherProblemsSolutionsAreNoParts) {
  touch({"checkmate.py", "check_prime.py", "genes.py", "generate_subsets.py", "valid_dates.py",
         "correctness.py", "interactive_sum.py"});
  const tester::Parts parts = read();
  EXPECT_FALSE(parts.checker || parts.reference || parts.interactor);
  EXPECT_THAT(parts.generators, IsEmpty());
  EXPECT_THAT(parts.validators, IsEmpty());
  EXPECT_THAT(parts.notes, Contains(HasSubstr("check_prime.py is not taken for the checker")));
}

TEST_F(LooseFiles, PartsHaveTheirUsualNames) {
  touch({"Checker.py", "gen.py", "gen2.py", "gen_small.py", "genTree.py", "validator.py",
         "Brute.py", "Problem.MD", "FORMAT.txt"});
  const tester::Parts parts = read();
  EXPECT_TRUE(parts.checker && parts.reference);
  EXPECT_EQ(parts.generators.size(), 4);
  EXPECT_EQ(parts.validators.size(), 1);
  EXPECT_EQ(parts.statement, path("Problem.MD"));
  EXPECT_EQ(parts.format_file, path("FORMAT.txt"));
}

TEST_F(LooseFiles, PartsNamedAfterTheSolutionComeFirst) {
  touch({"d.py", "d__Good.py", "d__Generator.py", "e.py", "brute_e.py", "brute.py", "gen.py"});
  const tester::Parts first = read("", "d.py");
  EXPECT_EQ(first.reference->source.path, path("d__Good.py"));
  ASSERT_EQ(first.generators.size(), 1);
  EXPECT_EQ(first.generators[0].name, "d__Generator.py");
  const tester::Parts second = read("", "e.py");
  EXPECT_EQ(second.reference->source.path, path("brute_e.py"));
  EXPECT_EQ(second.generators.at(0).name, "gen.py");
}

TEST_F(LooseFiles, AListedReferenceStillAnswersForTheOthers) {
  touch({"mine.py", "naive.py", "gen.py"});
  const tester::Parts parts = read_for("", {"gen.py", "mine.py", "naive.py"});
  EXPECT_EQ(parts.reference->source.path, path("naive.py"));
  EXPECT_EQ(parts.generators.size(), 1);
  EXPECT_FALSE(read("", "naive.py").reference);
}

}  // namespace
}  // namespace quod::test
