#include <gmock/gmock.h>

#include "quod/errors.hpp"
#include "quod/stylish.hpp"
#include "support/certificates.hpp"

namespace quod::stylish {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// R + C = 3, so the styles are (1, 2, any) and (2, 1, any).
Instance half_taught() {
  return {.model = {"a({", "...})"}, .unindented = {"({", "}", ")[", "]"}};
}

TEST(StylishCertificate, RivalsCoverEveryUndeterminedLine) {
  const Solution solution = solve_with_witness(half_taught());
  EXPECT_THAT(solution.indentations, ElementsAre(0, 3, std::nullopt, std::nullopt));
  EXPECT_EQ(solution.witness->style, (Style{1, 2, 1}));
  EXPECT_THAT(solution.witness->rivals, ElementsAre(Style{2, 1, 1}, Style{1, 2, 2}));
  EXPECT_EQ(verify(half_taught(), solution).proof, Proof::complete);
  EXPECT_EQ(verify(half_taught(), solve(half_taught())).proof, Proof::complete);
}

TEST(StylishCertificate, ForgeriesAreNamed) {
  const auto reason = [](const auto& forge) {
    Solution claim = solve_with_witness(half_taught());
    forge(claim);
    return verify(half_taught(), claim).reason;
  };
  EXPECT_THAT(reason([](Solution& claim) { claim.indentations.pop_back(); }),
              HasSubstr("3 numbers for 4 lines"));
  EXPECT_THAT(reason([](Solution& claim) { claim.indentations[1] = 4; }),
              HasSubstr("line 2 by 3, not 4"));
  EXPECT_THAT(reason([](Solution& claim) { claim.indentations[1].reset(); }),
              HasSubstr("line 2 by 3, not -1"));
  EXPECT_THAT(reason([](Solution& claim) { claim.indentations[2] = 1; }),
              HasSubstr("style (2, 1, 1) gives 2"));
  EXPECT_THAT(reason([](Solution& claim) { claim.witness->style = {0, 3, 1}; }),
              HasSubstr("(0, 3, 1) is not among"));
  EXPECT_THAT(reason([](Solution& claim) { claim.witness->rivals[0].round = 5; }),
              HasSubstr("(5, 1, 1) is not among"));
  EXPECT_THAT(reason([](Solution& claim) { claim.witness->rivals.pop_back(); }),
              HasSubstr("on line 4"));
  EXPECT_THAT(reason([](Solution& claim) { claim.witness->rivals.resize(4); }),
              HasSubstr("more than 3"));
}

TEST(StylishCertificate, BrokenGuaranteesAreBadInput) {
  const Solution zero{.indentations = {0}};
  EXPECT_THROW((void)verify({{".a"}, {"a"}}, zero), InvalidInstance);
  EXPECT_THROW((void)verify({{"a"}, {"(]"}}, zero), InvalidInstance);
  EXPECT_THROW((void)verify({{"("}, {"a"}}, zero), InvalidInstance);
}

TEST(StylishCertificate, ExplanationNamesTwoStylesThatDisagree) {
  const std::string input = "2 4\na({\n...})\n({\n}\n)[\n]\n0 0\n";
  const std::string text = test::explained("stylish", input);
  EXPECT_THAT(text, HasSubstr("Line 2 of P shows that R + C = 3. That leaves 40 styles"));
  EXPECT_THAT(text, HasSubstr("1 in style (1, 2, 1) but 2 in style (2, 1, 1)"));
  EXPECT_THAT(test::drawn("stylish", input), HasSubstr("S is 1 to 20, so -1"));
}

}  // namespace
}  // namespace quod::stylish
