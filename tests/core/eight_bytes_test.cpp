#include "core/text/eight_bytes.hpp"

#include <gtest/gtest.h>

#include <string>

#include "core/solving/random.hpp"

namespace quod {
namespace {

// Mostly digits, and among the others every byte, so that each neighbour of a limit is met.
std::string mostly_digits(Random& random, std::size_t size) {
  std::string text(size, '0');
  for (char& byte : text) {
    byte = static_cast<char>(random.below(8) == 0 ? random.below(256) : '0' + random.below(10));
  }
  return text;
}

TEST(EightBytes, AgreesWithLookingAtOneByteAtATime) {
  Random random{1};
  for (int round = 0; round < 50'000; ++round) {
    const std::string text = mostly_digits(random, 8);
    const EightBytes bytes{text.data()};
    const std::size_t digits = (text + ' ').find_first_not_of("0123456789");
    ASSERT_EQ(bytes.leading_digits(), digits) << text;
    const auto count = static_cast<unsigned>(1 + random.below(8));
    ASSERT_EQ(bytes.starts_with_digits(count), count <= digits) << text;
    if (digits > 0) {
      ASSERT_EQ(bytes.value_of_digits(bytes.leading_digits()), std::stoul(text.substr(0, digits)));
    }
  }
}

TEST(EightBytes, ReadsDigitsOfAnyLength) {
  const std::string digits = "9081726354453627189";
  EXPECT_EQ(followed_by_digits(std::uint64_t{7}, ""), 7U);
  for (std::size_t size = 1; size < digits.size(); ++size) {
    const std::string text = digits.substr(0, size);
    EXPECT_EQ(followed_by_digits(std::uint64_t{7}, text), std::stoull('7' + text));
  }
}

}  // namespace
}  // namespace quod
