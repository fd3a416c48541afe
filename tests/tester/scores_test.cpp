// The rules of each layout for a score.
#include "tester/problem_folder.hpp"

namespace quod::test {
namespace {

class Scores : public ProblemFolder {
 protected:
  void add_tests(const Texts& tests) const {
    for (const std::string& test : tests) {
      touch({"data/" + test + ".in", "data/" + test + ".ans"});
    }
  }

  [[nodiscard]] double points_failing(const Texts& failed) const {
    return score_of(read().scoring.value(),
                    [&](const std::string& test) {
                      return tester::TestResult{.passed = std::ranges::count(failed, test) == 0};
                    })
        .points;
  }
};

TEST_F(Scores, LegacyGroupsInheritTheirGrading) {
  add_tests({"sample/1", "secret/a/1", "secret/a/2", "secret/b/1", "secret/b/2"});
  add({{"problem.yaml", "type: scoring\n"}});
  EXPECT_EQ(points_failing({}), 5);
  EXPECT_EQ(points_failing({"secret/b/2"}), 0);
  add({{"data/testdata.yaml", "on_reject: continue\ngrader_flags: ignore_sample\n"},
       {"data/secret/testdata.yaml", "grader_flags: accept_if_any_accepted\naccept_score: 30\n"},
       {"data/secret/a/testdata.yaml", "grader_flags: min\n"},
       {"data/secret/b/testdata.yaml", "grader_flags: always_accept avg\naccept_score: 70\n"}});
  EXPECT_EQ(points_failing({"sample/1"}), 100);
  EXPECT_EQ(points_failing({"secret/a/2", "secret/b/1"}), 35);
  add({{"data/secret/a/testdata.yaml", "grading: custom\n"}});
  EXPECT_FALSE(read().scoring);
}

TEST_F(Scores, NewGroupsMayNeedEarlierOnes) {
  add_tests({"sample/1", "secret/a/1", "secret/a/2", "secret/b/1", "secret/b/2", "secret/c/1"});
  add({{"problem.yaml", "problem_format_version: 2025-09\ntype: scoring\n"},
       {"data/secret/a/test_group.yaml", "max_score: 20\n"},
       {"data/secret/b/test_group.yaml", "max_score: 50\nscore_aggregation: sum\n"},
       {"data/secret/c/test_group.yaml", "max_score: 30\nrequire_pass: [sample, secret/a]\n"}});
  EXPECT_EQ(points_failing({}), 100);
  EXPECT_EQ(points_failing({"secret/b/1"}), 75);
  EXPECT_EQ(points_failing({"secret/a/2"}), 50);
  EXPECT_EQ(points_failing({"sample/1"}), 70);
}

TEST_F(Scores, AValidatorGivesAShare) {
  add_tests({"secret/1", "secret/2"});
  add({{"problem.yaml", "problem_format_version: 2025-09\ntype: scoring\n"},
       {"output_validator/v.py",
        "import sys\nif sys.stdin.read() != '1\\n': exit(43)\n"
        "open(sys.argv[3] + 'score_multiplier.txt', 'w').write('0.25')\nexit(42)\n"},
       {"mine.py", "print(1)\n"}});
  EXPECT_THAT(judged("mine.py").out, testing::HasSubstr("Score: 25.\n"));
}

TEST_F(Scores, PolygonHasPoliciesAndDependencies) {
  touch({"tests/1", "tests/2", "tests/3", "tests/4"});
  add({{"problem.xml", R"(<problem><judging><testset name="tests">
<input-path-pattern>tests/%d</input-path-pattern>
<tests><test group="1" points="10"/><test group="1" points="15"/>
<test group="2" points="0"/><test group="2" points="75"/></tests>
<groups><group name="1" points-policy="each-test"/><group name="2" points-policy="complete-group">
<dependencies><dependency group="1"/></dependencies></group></groups></testset></judging></problem>)"}});
  EXPECT_EQ(points_failing({}), 100);
  EXPECT_EQ(points_failing({"tests/3"}), 25);
  EXPECT_EQ(points_failing({"tests/1"}), 15);
}

TEST_F(Scores, FoldersOfTestsAreEqualSubtasksOnlyIfThereAreSeveral) {
  add_tests({"sample/1", "small/1", "small/2", "kept"});
  EXPECT_FALSE(read().scoring);
  add_tests({"large/1"});
  EXPECT_EQ(points_failing({"data/kept", "data/sample/1"}), 100);
  EXPECT_EQ(points_failing({"data/small/2"}), 50);
}

}  // namespace
}  // namespace quod::test
