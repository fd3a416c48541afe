#include "quod/ginkgo.hpp"

#include <gmock/gmock.h>

#include "generated/ginkgo_tool.hpp"
#include "problems/ginkgo/primality.hpp"
#include "problems/ginkgo/short_parts.hpp"
#include "support/problems.hpp"

namespace quod::ginkgo {
namespace {

using testing::HasSubstr;

bool answer_for(const mpz_class& real, const mpz_class& imaginary) {
  return solve({.real = real.get_str(), .imaginary = imaginary.get_str()}).prime;
}

bool gmp_finds_prime(const mpz_class& number) {
  return mpz_probab_prime_p(number.get_mpz_t(), 25) != 0;
}

mpz_class mersenne(unsigned exponent) {
  return (mpz_class{1} << exponent) - 1;
}

TEST(Ginkgo, AxesFollowTheirOwnRule) {
  EXPECT_EQ(test::solved("ginkgo", "6\n-3 0\n0 2\n0 -13\n1 1\n15 0\n0 139\n"),
            "P\nC\nC\nP\nC\nP\n");
}

TEST(Ginkgo, AgreesWithGmpAtEveryLength) {
  Random random{1};
  mpz_class real = 1;
  int primes = 0;
  for (int digits = 2; digits < 40; ++digits) {
    real = (10 * real) + random.below(10);
    for (int offset = 1; offset < 200; ++offset) {
      const mpz_class near = real + offset;
      const bool prime = gmp_finds_prime((real * real) + (near * near));
      ASSERT_EQ(answer_for(-real, near), prime) << real << ' ' << near;
      ASSERT_EQ(answer_for(0, -near), near % 4 == 3 && gmp_finds_prime(near)) << near;
      primes += prime ? 1 : 0;
    }
  }
  EXPECT_GT(primes, 100);
}

TEST(Ginkgo, EachTestIsFooledOnlyByItsKnownPseudoprimes) {
  const Budget unlimited;
  Pacer pacer{unlimited};
  std::vector<unsigned> against_base_two;
  std::vector<unsigned> against_lucas;
  for (unsigned number = 3; number < 21'000; number += 2) {
    const bool prime = gmp_finds_prime(number);
    ASSERT_EQ(is_prime_word(number), prime) << number;
    if (passes_miller_rabin(number, 2, pacer) != prime) {
      against_base_two.push_back(number);
    }
    if (passes_lucas(number, pacer) != prime) {
      against_lucas.push_back(number);
    }
  }
  EXPECT_THAT(against_base_two, testing::ElementsAre(2047, 3277, 4033, 4681, 8321, 15841));
  EXPECT_THAT(against_lucas, testing::ElementsAre(5459, 5777, 10877, 16109, 18971));
}

TEST(Ginkgo, SeesThroughTheLeastPseudoprimesToManyBases) {
  const Budget unlimited;
  Pacer pacer{unlimited};
  for (const char* digits : {"3825123056546413051", "318665857834031151167461", proven_bound}) {
    EXPECT_TRUE(passes_miller_rabin(mpz_class{digits}, 31, pacer));
    EXPECT_FALSE(is_probable_prime(mpz_class{digits}, pacer)) << digits;
  }
}

TEST(Ginkgo, KnowsLongMersenneNumbers) {
  EXPECT_TRUE(answer_for(mersenne(521), 0));
  EXPECT_FALSE(answer_for(mersenne(523), 0));
  EXPECT_TRUE(answer_for(0, mersenne(4253)));
  EXPECT_FALSE(answer_for(0, mersenne(4259)));
}

TEST(Ginkgo, LooksAtItsBudgetDuringALongTest) {
  const Instance number{.real = mersenne(216'091).get_str(), .imaginary = "0"};
  EXPECT_THROW((void)solve(number, {.memory_bytes = 10'000}), OutOfBudget);
  std::atomic<bool> cancelled = false;
  const Budget budget{.cancelled = &cancelled};
  Pacer pacer{budget};
  cancelled = true;
  EXPECT_THROW(passes_miller_rabin(mersenne(216'091), 2, pacer), OutOfBudget);
  EXPECT_THROW(passes_lucas(mersenne(216'091), pacer), OutOfBudget);
}

TEST(Ginkgo, LibraryChecksItsPreconditions) {
  for (const char* part : {"", "-", "+2", "2.0", " 2", "0", "-001"}) {
    EXPECT_THROW((void)solve({.real = part, .imaginary = "0"}), InvalidInstance) << part;
  }
  EXPECT_TRUE(solve({.real = "-00000000000011", .imaginary = "-0"}).prime);
}

TEST(Ginkgo, NamesUnitsAndOverlongParts) {
  EXPECT_THAT(test::refusal("ginkgo", "2\n1 1\n0 -1\n"),
              HasSubstr("3:1: dataset 2: the norm m^2 + n^2 must be above 1"));
  EXPECT_THAT(test::refusal("ginkgo", "1\n1 " + std::string(1'000'001, '7')),
              HasSubstr("at most 1000000 digits"));
}

TEST(Ginkgo, OnlyValidateKeepsToTheContestLimits) {
  EXPECT_EQ(test::solved("ginkgo", "1\n100 100\n"), "C\n");
  EXPECT_THAT(test::strict_refusal("ginkgo", "1\n100 100\n"), HasSubstr("below 20000"));
  EXPECT_THAT(test::strict_refusal("ginkgo", "1\n0 0\n"), HasSubstr("above 1"));
  EXPECT_THAT(test::strict_refusal("ginkgo", "1\n0 142\n"), HasSubstr("(-141 to 141)"));
  EXPECT_EQ(test::strict_refusal("ginkgo", "1\n-141 10\n"), "");
}

}  // namespace
}  // namespace quod::ginkgo
