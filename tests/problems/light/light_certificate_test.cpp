#include <gmock/gmock.h>

#include <limits>

#include "quod/errors.hpp"
#include "quod/light.hpp"
#include "support/certificates.hpp"

namespace quod::light {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// The second balloon only grazes the second lamp's ray, and the third holds everything.
Instance two_hidden_lamps() {
  return {.balloons = {{{5, 0, 0}, 1}, {{2, 5, 0}, 2}, {{0, 0, 0}, 50}},
          .lamps = {{{10, 0, 0}, 300}, {{0, 10, 0}, 200}, {{0, 0, 10}, 100}},
          .target = {},
          .removals = 1};
}

TEST(LightCertificate, WitnessNamesBalloonsAndLamps) {
  const Solution solution = solve_with_witness(two_hidden_lamps());
  EXPECT_THAT(solution.witness->removed, ElementsAre(0));
  EXPECT_THAT(solution.witness->seen, ElementsAre(0, 2));
  EXPECT_EQ(verify(two_hidden_lamps(), solution).proof, Proof::complete);
  EXPECT_THAT(verify(two_hidden_lamps(), {3, Witness{{1}, {1, 2}}}).reason,
              testing::HasSubstr("other removals"));
  const Verdict bare = verify(two_hidden_lamps(), {.illumination = 4});
  EXPECT_TRUE(bare.accepted);
  EXPECT_EQ(bare.proof, Proof::none);
}

TEST(LightCertificate, ForgeriesAreNamed) {
  const auto reason = [](double answer, const Witness& witness) {
    return verify(two_hidden_lamps(), {answer, witness}).reason;
  };
  EXPECT_THAT(reason(6, {{0, 1}, {0, 1, 2}}), HasSubstr("removes 2 balloons, but at most 1"));
  EXPECT_THAT(reason(6, {{0}, {0, 1, 2}}), HasSubstr("balloon 2 still hides lamp 2"));
  EXPECT_THAT(reason(3, {{0}, {0}}), HasSubstr("nothing hides lamp 3"));
  EXPECT_THAT(reason(7, {{0}, {0, 0, 2}}), HasSubstr("seen must rise"));
  EXPECT_THAT(reason(1, {{3}, {2}}), HasSubstr("removed must count from 1 to 3"));
  EXPECT_THAT(reason(4.0000001, {{0}, {0, 2}}),
              HasSubstr("give 4.00000000, and the answer is more"));
  EXPECT_THAT(reason(std::numeric_limits<double>::quiet_NaN(), {{0}, {0, 2}}), HasSubstr("finite"));
}

TEST(LightCertificate, FarthestCornersAreExact) {
  constexpr std::int32_t far = 1'000'000'000;
  const Instance scene{.balloons = {{{far - 9, far - 9, far - 9}, 1}, {{far, far, -far}, far}},
                       .lamps = {{{far, far, far}, 1}},
                       .target = {-far, -far, -far},
                       .removals = 1};
  const Solution solution = solve_with_witness(scene);
  EXPECT_THAT(solution.witness->removed, ElementsAre(0));
  EXPECT_EQ(verify(scene, solution).proof, Proof::complete);
}

TEST(LightCertificate, ExplanationAddsUpTheLamps) {
  const std::string text = test::explained(
      "light", "2 3 1\n5 0 0 1\n1 5 0 2\n10 0 0 300\n0 10 0 200\n0 0 10 100\n0 0 0\n0 0 0\n");
  EXPECT_THAT(text, HasSubstr("Remove balloon 1 (up to 1 may go)"));
  EXPECT_THAT(text, HasSubstr("3 from lamp 1, 1 from lamp 3."));
  EXPECT_THAT(text, HasSubstr("lamp 2, worth 2, behind balloon 2."));
}

}  // namespace
}  // namespace quod::light
