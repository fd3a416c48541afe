#include "core/text/byte_marks.hpp"

#include <gtest/gtest.h>

#include <sstream>
#include <string>
#include <vector>

#include "core/solving/random.hpp"
#include "core/text/text.hpp"
#include "core/text/tokens.hpp"
#include "core/text/utf8.hpp"

namespace quod {
namespace {

/// Exactly as long as it must be, so that the sanitizers see a read past its end.
std::vector<char> bytes_with_blanks(Random& random, std::size_t size) {
  const std::uint64_t rarity = 1 + random.below(40);
  std::vector<char> bytes(size);
  for (char& byte : bytes) {
    byte = random.one_in(rarity) ? random.pick({' ', '\n', '\t', '\r', '7'})
                                 : static_cast<char>(random.below(256));
  }
  return bytes;
}

TEST(ByteMarks, TheProcessorsInstructionAgreesWithThePortableCode) {
  Random random{1};
  for (Marks marks = 0; marks <= 0xFFFF; ++marks) {
    Bytes bytes{};
    for (unsigned index = 0; index < sizeof bytes; ++index) {
      bytes[index] =
          static_cast<unsigned char>((((marks >> index) & 1U) << 7U) | random.below(128));
    }
    ASSERT_EQ(top_bits(bytes), marks);
    ASSERT_EQ(portable_top_bits(bytes), marks);
  }
}

TEST(ByteMarks, AgreeWithLookingAtOneByteAtATime) {
  Random random{2};
  for (std::size_t round = 0; round < 10'000; ++round) {
    const std::vector<char> bytes = bytes_with_blanks(random, 1 + (round % 150));
    const std::string_view text{bytes.data(), bytes.size()};
    const std::size_t start = random.below(text.size());
    Marks blanks = 0;
    Marks non_digits = 0;
    for (std::size_t index = 0; index < marked_at_once && start + index < text.size(); ++index) {
      blanks |= Marks{is_blank(text[start + index])} << index;
      non_digits |= Marks{!is_digit(text[start + index])} << index;
    }
    ASSERT_EQ(mark_bytes(text, start, blanks_among), blanks);
    ASSERT_EQ(mark_bytes(text, start, non_digits_among), non_digits);
    ASSERT_EQ(first_marked(text, blanks_among),
              std::ranges::find_if(text, is_blank) - text.begin());
    ASSERT_EQ(count_characters(text),
              std::ssize(text) - std::ranges::count_if(text, continues_a_character));
  }
}

TEST(ByteMarks, OneByteAnywhereDecidesWhetherATextIsAscii) {
  EXPECT_TRUE(is_plain_ascii(""));
  for (std::size_t size = 1; size < 140; ++size) {
    for (const char byte : {'\0', '\n', '\r', ' ', '\x7F', '\x80', '\xFF'}) {
      std::string text(size, 'a');
      text[size * 7 / 8] = byte;
      const bool is_high = static_cast<unsigned char>(byte) > 0x7F;
      ASSERT_EQ(is_ascii(text), !is_high) << size;
      ASSERT_EQ(is_plain_ascii(text), !is_high && byte != '\0' && byte != '\r') << size;
    }
  }
}

TEST(Tokens, AreThoseThatAStreamReads) {
  Random random{3};
  for (std::size_t round = 0; round < 5000; ++round) {
    const std::vector<char> bytes = bytes_with_blanks(random, round % 200);
    const std::string_view text{bytes.data(), bytes.size()};
    std::istringstream stream{std::string{text}};
    Tokens tokens{text};
    for (std::string expected; stream >> expected;) {
      ASSERT_EQ(tokens.next(), expected);
    }
    for (int again = 0; again < 2; ++again) {
      const std::string_view end = tokens.next();
      ASSERT_TRUE(end.empty() && end.begin() == text.end());
    }
  }
}

TEST(Tokens, APlainIntegerIsReadAndNothingElse) {
  for (const std::string token : {"0", "7", "-7", "100000000", "-999999999999999999"}) {
    const PlainInteger read = leading_plain_integer(token + "\n1 ");
    EXPECT_EQ(read.value, std::stoll(token));
    EXPECT_EQ(read.length, token.size());
  }
  for (const char* text : {"", "7", "-", "- ", " 7 ", "-0 ", "07 ", "+7 ", "7x ", "7-1 ", "1.5 ",
                           "1000000000000000000 "}) {
    EXPECT_EQ(leading_plain_integer(text).length, 0U) << text;
  }
}

}  // namespace
}  // namespace quod
