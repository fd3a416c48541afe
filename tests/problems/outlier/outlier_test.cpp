#include "quod/outlier.hpp"

#include <gmock/gmock.h>

#include "generated/outlier_tool.hpp"
#include "problems/outlier/big_arithmetic.hpp"
#include "support/problems.hpp"

namespace quod::outlier {
namespace {

using testing::HasSubstr;

std::string file_of(const std::vector<std::string>& values) {
  return concat(values.size() - 3, '\n', joined(values, "\n"), "\n0\n");
}

std::string refusal_of(const std::vector<std::string>& values) {
  return test::refusal("outlier", file_of(values));
}

std::string strict_refusal_of(const std::vector<std::string>& values) {
  return test::strict_refusal("outlier", file_of(values));
}

TEST(Outlier, ZeroValuesDoNotCloseTheInput) {
  EXPECT_EQ(test::solved("outlier", "1\n5\n0\n0\n0\n1\n0\n0\n0\n5\n0\n"), "0\n3\n");
}

TEST(Outlier, ReadsEverySpellingExactly) {
  const std::vector<std::string> values{"-.5", "+0.", "7", "0.0010E+3", "00150e-2"};
  EXPECT_EQ(solve({values}).index, 2U);
  EXPECT_EQ(solve({{"1e9999", "2e9999", "3e9999", "1e-9999"}}).index, 3U);
  for (const char* spelling :
       {".5", "5.", "+5", "05", "5e0", "100.0", "-100", "1.000000000000000000000"}) {
    EXPECT_THAT(strict_refusal_of({"9", "9", "9", spelling}), HasSubstr("5:1: expected a value"))
        << spelling;
    EXPECT_EQ(refusal_of({"9", "9", "9", spelling}), "") << spelling;
  }
}

TEST(Outlier, RefusesWhatIsNoDecimal) {
  for (const char* text :
       {".", "-", "+-1", "1e", "e1", "1e+-1", "1e10000", "1.2.3", "1,5", "nan"}) {
    EXPECT_THAT(refusal_of({"9", "9", "9", text}), HasSubstr("5:1: expected a value")) << text;
    EXPECT_THROW((void)solve({{"9", "9", "9", text}}), InvalidInstance) << text;
  }
  EXPECT_THROW((void)solve({{"1", "2", "9"}}), InvalidInstance);
  EXPECT_THROW((void)solve({{"9", "9", "9", std::string(100'001, '1')}}), InvalidInstance);
}

TEST(Outlier, NoiseMayReachItsBoundButNotPassIt) {
  EXPECT_EQ(strict_refusal_of({"0.000001", "-0.000001", "0.000001", "50"}), "");
  EXPECT_THAT(refusal_of({"0.00000100000000000001", "-0.000001", "0.000001", "50"}),
              HasSubstr("more than one value is wrong"));
}

TEST(Outlier, ValidateBoundsTheErrorExactly) {
  // A line within 10^-6 of 0 at 0, 1 and 2 reaches at most 2 * 10^-6 in size at 3.
  for (const std::string sign : {"", "-"}) {
    EXPECT_EQ(strict_refusal_of({"0", "0", "0", sign + "0.99999800000000000001"}), "");
    EXPECT_THAT(strict_refusal_of({"0", "0", "0", sign + "0.999998"}),
                HasSubstr("5:1: dataset 1: the outlier, at index 3, must be off"));
    EXPECT_EQ(strict_refusal_of({"0", sign + "0.9999991", "0", "0"}), "");
    EXPECT_NE(strict_refusal_of({"0", sign + "0.999999", "0", "0"}), "");
  }
  // Here the noise leaves only the zero line.
  EXPECT_NE(strict_refusal_of({"1", "0.000001", "-0.000001", "0.000001"}), "");
  EXPECT_EQ(solve({{"0", "0.5", "0", "0"}}).index, 1U);
}

TEST(Outlier, NamesDataThatSingleOutNoIndex) {
  EXPECT_THAT(refusal_of({"1", "2", "3", "4"}), HasSubstr("1:1: dataset 1: no outlier"));
  std::vector<std::string> values(23, "0");
  values.front() = "2";
  EXPECT_EQ(solve({values}).index, 0U);
  values.back() = "1e-9";
  EXPECT_THAT(refusal_of(values), HasSubstr("ambiguous: it may be at any of the indices 0, 1"));
}

TEST(Outlier, FindsAPlantedErrorAtAnyDegree) {
  Random random{1};
  for (const unsigned degree :
       {3U, 6U, 14U, 15U, 16U, 17U, 18U, 19U, 20U, 21U, 22U, 23U, 60U, 400U}) {
    const unsigned planted = random.near_ends(0U, degree + 2);
    Instance samples;
    for (unsigned point = 0; point < degree + 3; ++point) {
      mpz_class value;
      mpz_ui_pow_ui(value.get_mpz_t(), point, degree);
      value += point == planted ? 2 : 0;
      samples.values.push_back(value.get_str());
    }
    EXPECT_EQ(solve(samples).index, planted) << degree;
  }
}

TEST(Outlier, LargestSumsFitOnBothSidesOfTheWordLimit) {
  for (std::size_t digits = 20; digits < 36; ++digits) {
    for (const std::size_t planted : {0U, 4U, 7U}) {
      Instance samples{std::vector<std::string>(8, std::string(digits, '9'))};
      samples.values[planted].insert(0, "-");
      EXPECT_EQ(solve(samples).index, planted) << digits;
    }
  }
}

TEST(Outlier, GeneratedHighDegreesAgreeWithBruteForce) {
  for (const Shape<Instance>& shape : generator().shapes) {
    for (const int degree : {6, 14, 15, 25}) {
      Request request{.random = Random{1}, .size = Size::max, .number = degree};
      const Instance samples = shape.make(request);
      EXPECT_EQ(solve(samples).index, brute(samples).index) << shape.name << ' ' << degree;
    }
  }
}

TEST(Outlier, KeepsToItsMemoryBudget) {
  EXPECT_THROW((void)solve({std::vector<std::string>(10'000, "1")}, {.memory_bytes = 10'000}),
               OutOfBudget);
}

}  // namespace
}  // namespace quod::outlier
