// What fuzzing has found, each widened to its whole kind.
#include <gmock/gmock.h>

#include "support/every_problem.hpp"
#include "support/problems.hpp"

namespace quod::test {
namespace {

TEST_P(EveryProblem, ValidateNamesEachKindOfBlankThatStandsForALineEnd) {
  for (const auto& [blank, words] : {std::pair{'\v', "a vertical tab"}, {'\f', "a page break"}}) {
    std::string input = example();
    input[input.find('\n')] = blank;
    EXPECT_THAT(strict_refusal(name(), input), entry().facts().is_puzzle
                                                   ? testing::HasSubstr("<input>:")
                                                   : testing::HasSubstr(words));
  }
}

}  // namespace
}  // namespace quod::test
