#include <gmock/gmock.h>

#include <string>
#include <utility>

#include "quod/ginkgo.hpp"
#include "support/certificates.hpp"

namespace quod::ginkgo {
namespace {

Solution claim_of_factors(const Instance& first, const Instance& second) {
  return {.witness = Witness{.factors = {{first, second}}}};
}

TEST(GinkgoCertificate, EverySmallNumberIsProvedAndItsOppositeRejected) {
  for (int real = -25; real <= 25; ++real) {
    for (int imaginary = -25; imaginary <= 25; ++imaginary) {
      if ((real * real) + (imaginary * imaginary) > 1) {
        const Instance number{std::to_string(real), std::to_string(imaginary)};
        const Solution solution = solve_with_witness(number);
        ASSERT_EQ(verify(number, solution).proof, Proof::complete);
        ASSERT_NE(solution.witness->factors.has_value(), solution.prime);
        ASSERT_FALSE(verify(number, {.prime = !solution.prime}).accepted);
      }
    }
  }
}

TEST(GinkgoCertificate, ForgedWitnessesAreRejected) {
  const Instance number{"7", "4"};
  EXPECT_EQ(verify(number, claim_of_factors({"1", "0"}, number)).reason,
            "a factor is zero or a unit");
  EXPECT_EQ(verify(number, claim_of_factors({"2", "1"}, {"2", "3"})).reason,
            "the factors' product has the parts `1` and `8`");
  EXPECT_EQ(verify(number, claim_of_factors({"2", "-"}, {"2", "3"})).reason,
            "`-` is not an integer");
  EXPECT_EQ(verify({"7", "0"}, {.witness = Witness{.failed_base = 14}}).reason,
            "`7` passes the test to base 14");
  EXPECT_EQ(verify(number, {.prime = true, .witness = Witness{.passed_bases = {{2, 3}}}}).reason,
            "`65` fails the test to base 2");
  EXPECT_FALSE(
      verify({"7", "0"},
             {.prime = true, .witness = Witness{.passed_bases = std::vector<std::uint32_t>(65, 2)}})
          .accepted);
}

TEST(GinkgoCertificate, LargeNumbersGetTheWitnessThatIsInReach) {
  const Instance prime{"170141183460469231731687303715884105727", "0"};  // 2^127 - 1.
  EXPECT_EQ(verify(prime, solve_with_witness(prime)).proof, Proof::probable);
  EXPECT_EQ(verify(prime, {.prime = true}).proof, Proof::none);
  EXPECT_FALSE(verify(prime, {.witness = Witness{}}).accepted);

  // 2^137 - 1 passes the test to base 2, and its least factor has 20 digits.
  const Instance hard{"174224571863520493293247799005065324265471", "0"};
  const Solution solution = solve_with_witness(hard);
  EXPECT_EQ(solution.witness->failed_base, 3U);
  EXPECT_EQ(verify(hard, solution).proof, Proof::complete);
  EXPECT_FALSE(verify(hard, {.prime = true, .witness = Witness{}}).accepted);

  const Instance split{"147573952589676412927", "0"};  // 2^67 - 1.
  EXPECT_EQ(solve_with_witness(split).witness->factors.value().front().real, "193707721");
}

TEST(GinkgoCertificate, PseudoprimeToAllFixedBasesIsNotProbable) {
  // Its norm is 3317044064679887385961981.
  const Instance number{"1171152949509", "1394792039530"};
  EXPECT_THAT(verify(number, {.prime = true, .witness = Witness{.passed_bases = {{2, 41}}}}).reason,
              testing::StartsWith("`3317044064679887385961981` fails the test"));
  EXPECT_EQ(verify(number, solve_with_witness(number)).proof, Proof::complete);
}

TEST(GinkgoCertificate, ExplanationNamesTheTestThatProvedThePrime) {
  for (const auto& [input, prime] : {std::pair{"1\n1 1\n", "2"},
                                     {"1\n0 3\n", "3"},
                                     {"1\n5 4\n", "41"},
                                     {"1\n19991 0\n", "19991"}}) {
    const std::string explanation = test::explained("ginkgo", input);
    EXPECT_THAT(explanation, testing::HasSubstr(std::string{prime} +
                                                " is prime because no smaller prime divides it."));
    EXPECT_THAT(explanation, testing::Not(testing::HasSubstr("Miller")));
  }
  EXPECT_THAT(test::explained("ginkgo", "1\n20011 0\n"),
              testing::HasSubstr("20011 passes the Miller-Rabin test"));
}

TEST(GinkgoCertificate, ExplanationsUseTheNumbers) {
  EXPECT_THAT(test::explained("ginkgo", "1\n7 4\n"), testing::HasSubstr("5 * 13 = 65"));
  EXPECT_THAT(test::explained("ginkgo", "1\n10 9\n"), testing::HasSubstr("is 181, a prime"));
  EXPECT_THAT(test::explained("ginkgo", "1\n-7 0\n"), testing::HasSubstr("at distance 7 from 0"));
}

}  // namespace
}  // namespace quod::ginkgo
