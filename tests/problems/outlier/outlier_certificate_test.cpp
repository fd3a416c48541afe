#include <gmock/gmock.h>

#include "quod/outlier.hpp"
#include "support/certificates.hpp"

namespace quod::outlier {
namespace {

std::string rejection_of(std::size_t index, const Witness& witness) {
  return verify({{"-0.5", "0", "0.5", "7"}}, {.index = index, .witness = witness}).reason;
}

TEST(OutlierCertificate, WitnessIsExact) {
  const Witness witness = solve_with_witness({{"-0.5", "0", "0.5", "7"}}).witness.value();
  EXPECT_EQ(witness.denominator, "2");
  EXPECT_THAT(witness.coefficients, testing::ElementsAre("-1", "1"));
  EXPECT_THAT(witness.residuals, testing::ElementsAre("0", "0", "0", "12"));
}

TEST(OutlierCertificate, ForgedWitnessesAreRejected) {
  const std::vector<std::string> line{"-1", "1"};
  const std::vector<std::string> residuals{"0", "0", "0", "12"};
  EXPECT_EQ(rejection_of(4, {"2", line, residuals}), "the last index is 3");
  EXPECT_EQ(rejection_of(3, {"0", line, residuals}), "the denominator must be positive");
  EXPECT_EQ(rejection_of(3, {"2.", line, residuals}), "`2.` is not an integer");
  EXPECT_EQ(rejection_of(3, {"2", residuals, residuals}), "there must be 2 coefficients");
  EXPECT_EQ(rejection_of(3, {"2", line, line}), "there must be 4 residuals");
  EXPECT_THAT(rejection_of(3, {"3", line, residuals}), testing::HasSubstr("0 do not add up"));
  EXPECT_THAT(rejection_of(2, {"2", line, residuals}),
              testing::HasSubstr("misses the value at index 3"));
}

TEST(OutlierCertificate, AmbiguousDataFollowsTheSolversRule) {
  EXPECT_EQ(verify({{"1", "2", "3", "4"}}, {.index = 0}).reason,
            "the values also fit without index 1");
  EXPECT_THAT(verify({{"1", "2", "3", "9"}}, {.index = 0}).reason,
              testing::HasSubstr("still fit no"));
  Instance flat{std::vector<std::string>(200, "0")};
  flat.values[0] = "1.5";
  EXPECT_FALSE(solve_with_witness(flat).witness);
  EXPECT_EQ(verify(flat, {.index = 0}).proof, Proof::complete);
  EXPECT_FALSE(verify(flat, {.index = 1}).accepted);
  flat.values[0] = "1";
  EXPECT_FALSE(verify(flat, {.index = 0}).accepted);
}

TEST(OutlierCertificate, ExplanationGivesThePolynomial) {
  EXPECT_THAT(
      test::explained("outlier", "1\n-0.5\n0\n0.5\n7\n0\n"),
      testing::AllOf(testing::HasSubstr("f(x) = 0.5x - 0.5"), testing::HasSubstr("off by 6.")));
}

}  // namespace
}  // namespace quod::outlier
