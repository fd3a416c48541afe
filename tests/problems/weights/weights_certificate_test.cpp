#include <gmock/gmock.h>

#include "core/text/text.hpp"
#include "quod/errors.hpp"
#include "quod/weights.hpp"
#include "support/certificates.hpp"

namespace quod::weights {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Instance late_link() {
  return {.sample_count = 1'000'000'000,
          .operations = {
              {0, 1, 30}, {0, 999'999'999}, {999'999'999, 1, 12}, {1, 0, -30}, {0, 999'999'999}}};
}

TEST(WeightsCertificate, ForestSkipsWhatIsKnown) {
  const Budget little_memory{.memory_bytes = 1U << 16U};
  const Solution solution = solve_with_witness(late_link(), little_memory);
  EXPECT_THAT(solution.differences, ElementsAre(std::nullopt, 18));
  EXPECT_THAT(solution.witness->forest, ElementsAre(0, 2));
  EXPECT_EQ(verify(late_link(), solution, little_memory).proof, Proof::complete);
  EXPECT_EQ(verify(late_link(), solve(late_link())).proof, Proof::complete);
}

TEST(WeightsCertificate, ForgeriesAreNamed) {
  const auto reason = [](const auto& forge) {
    Solution claim = solve_with_witness(late_link());
    forge(claim);
    return verify(late_link(), claim).reason;
  };
  EXPECT_THAT(reason([](Solution& claim) { claim.differences.pop_back(); }),
              HasSubstr("1 item for 2 questions"));
  EXPECT_THAT(reason([](Solution& claim) { claim.differences[0] = 18; }),
              HasSubstr("question 1 give UNKNOWN, not 18"));
  EXPECT_THAT(reason([](Solution& claim) { claim.differences[1] = -18; }),
              HasSubstr("give 18, not -18"));
  EXPECT_THAT(reason([](Solution& claim) { claim.differences[1].reset(); }),
              HasSubstr("give 18, not UNKNOWN"));
  EXPECT_THAT(reason([](Solution& claim) { claim.witness->forest.pop_back(); }),
              HasSubstr("must be operation 3"));
  EXPECT_THAT(reason([](Solution& claim) { claim.witness->forest[0] = 99; }),
              HasSubstr("must be operation 1"));
  EXPECT_THAT(reason([](Solution& claim) { claim.witness->forest.push_back(3); }),
              HasSubstr("has 3 edges"));
}

TEST(WeightsCertificate, ContradictionIsBadInput) {
  EXPECT_THROW((void)verify({2, {{0, 1, 5}, {1, 0, 5}}}, {}), InvalidInstance);
}

TEST(WeightsCertificate, ExplanationFollowsTheChainAndTheGap) {
  const std::string input = "3 4\n! 1 2 30\n? 1 3\n! 3 2 12\n? 1 3\n0 0\n";
  EXPECT_THAT(test::certified("weights", input), HasSubstr(R"("answer":["UNKNOWN",18])"));
  const std::string text = test::explained("weights", input);
  EXPECT_THAT(text,
              HasSubstr("go to 2 (+30 by operation 1), go to 3 (-12 by operation 3): in all, 18."));
  EXPECT_THAT(text,
              HasSubstr("sample 1 is related only to 2, and sample 3 is related to no other"));
  EXPECT_THAT(text, HasSubstr("Operation 3 joins the groups, but too late."));
}

TEST(WeightsCertificate, LongChainHasItsMiddleMerged) {
  std::string input = "21 21\n";
  for (int sample = 1; sample <= 20; ++sample) {
    append(input, "! ", sample, ' ', sample + 1, " 2\n");
  }
  input += "? 21 1\n0 0\n";
  EXPECT_THAT(test::explained("weights", input), HasSubstr("go to 3 (-30 by 15 measurements)"));
  EXPECT_THAT(test::drawn("weights", input), HasSubstr("sum: -40"));
}

}  // namespace
}  // namespace quod::weights
