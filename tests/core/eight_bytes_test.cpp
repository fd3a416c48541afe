#include "core/text/eight_bytes.hpp"

#include <gtest/gtest.h>

#include <algorithm>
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
    std::size_t visible = 0;
    while (visible < 8 && static_cast<unsigned char>(text[visible]) > ' ') {
      ++visible;
    }
    ASSERT_EQ(bytes.leading_digits(), digits) << text;
    ASSERT_EQ(bytes.leading_visible(), visible) << text;
    if (digits > 0) {
      ASSERT_EQ(bytes.value_of_digits(bytes.leading_digits()), std::stoul(text.substr(0, digits)));
    }
  }
}

TEST(EightBytes, FindsTheLineEndsOfAShortText) {
  Random random{3};
  for (std::size_t round = 0; round < 5000; ++round) {
    std::string text(round % 9, ' ');
    for (char& byte : text) {
      byte = random.one_in(3) ? '\n' : static_cast<char>(random.below(128));
    }
    const auto [count, reach] = EightBytes{std::string_view{text}}.line_ends();
    ASSERT_EQ(count, std::ranges::count(text, '\n'));
    ASSERT_EQ(reach, text.rfind('\n') + 1);
  }
}

TEST(EightBytes, CountsTheLeadingDigitsOfAnyLength) {
  Random random{2};
  for (std::size_t round = 0; round < 20'000; ++round) {
    const std::string text = mostly_digits(random, round % 27);
    ASSERT_EQ(count_leading_digits(text), (text + ' ').find_first_not_of("0123456789")) << text;
  }
}

}  // namespace
}  // namespace quod
