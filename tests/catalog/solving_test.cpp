// What every problem's solver, brute force and statement must agree on.
#include <gmock/gmock.h>

#include "catalog/dataset_reader.hpp"
#include "catalog/generation.hpp"
#include "catalog/stored_cases.hpp"
#include "support/every_problem.hpp"
#include "support/problems.hpp"

namespace quod::test {
namespace {

std::string fenced_block(std::string_view markdown, std::string_view label) {
  const std::string opening = concat("```", label, '\n');
  const std::size_t start = markdown.find(opening);
  if (start == std::string_view::npos) {
    return "";
  }
  markdown.remove_prefix(start + opening.size());
  return std::string{markdown.substr(0, markdown.find("```"))};
}

TEST_P(EveryProblem, AnswersTheStoredCases) {
  const auto inputs = stored_cases(entry().facts().slug);
  ASSERT_FALSE(inputs.empty());
  for (std::filesystem::path path : inputs) {
    SCOPED_TRACE(path);
    const std::string input = read_text(path);
    const std::string right = read_text(path.replace_extension(".ans"));
    EXPECT_EQ(mismatch(name(), input, solved(name(), input), right), "");
  }
}

TEST_P(EveryProblem, StatementShowsTheExampleAndItsOutput) {
  const std::string_view statement = problem_file(entry(), "statement.md");
  EXPECT_EQ(fenced_block(statement, "input"), example());
  const std::string shown = fenced_block(statement, "output");
  if (name() == "blocks") {
    // Klotski has many shortest solutions, and the statement may show any.
    EXPECT_EQ(mismatch(name(), example(), shown, solved(name(), example())), "");
  } else {
    EXPECT_EQ(shown, solved(name(), example()));
  }
  EXPECT_EQ(strict_refusal(name(), example()), "");
  EXPECT_THAT(std::string{problem_file(entry(), "editorial.md")}, testing::HasSubstr("## Traps"));
}

TEST_P(EveryProblem, SolverAgreesWithBruteForce) {
  const Framing framing = entry().framing();
  for (std::size_t shape = 0; shape < entry().generator().shapes.size(); ++shape) {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
      const Size size = seed < 45 ? Size::tiny : entry().facts().brute_force_reach;
      const auto dataset =
          generate_dataset(entry(), {.seed = seed, .size = size, .shape = shape}, 0);
      std::string input = framing.opening(1);
      dataset->write(input);
      input += framing.closing();
      std::string slow;
      dataset->answer_by_brute_force(slow);
      const std::string fast = solved(name(), input);
      ASSERT_EQ(mismatch(name(), input, fast, slow), "") << input;
      ASSERT_EQ(mismatch(name(), input, slow, fast), "") << input;
    }
  }
}

TEST_P(EveryProblem, GivesUpWhenTheTimeIsUp) {
  EXPECT_THROW(answer_all(entry(), example(), expired_budget()), OutOfBudget);
}

TEST_P(EveryProblem, MissingAndExtraOutputAreWrong) {
  const std::string right = solved(name(), example());
  EXPECT_EQ(mismatch(name(), example(), right, right), "");
  EXPECT_THAT(mismatch(name(), example(), "", right), testing::HasSubstr("the end of the output"));
  EXPECT_THAT(mismatch(name(), example(), right + "7\n", right), testing::HasSubstr("`7`"));
  EXPECT_THAT(mismatch(name(), example(), "nan " + right, right), testing::HasSubstr("`nan`"));
}

}  // namespace
}  // namespace quod::test
