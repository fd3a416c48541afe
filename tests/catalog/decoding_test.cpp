#include <gmock/gmock.h>

#include <string>
#include <string_view>

#include "catalog/decoded_source.hpp"
#include "core/text/text.hpp"
#include "core/text/utf8.hpp"

namespace quod {
namespace {

std::string source_with(std::string_view comment) {
  return concat("#include <cstdio>\nint main() {\n  // ", comment,
                "\n  std::puts(\"~\\\\\");\n}\n");
}

std::string decoded_source(std::string_view bytes) {
  return decoded_text(bytes, Folding::line_ends);
}

TEST(Decoding, OneCommentTellsTheEncoding) {
  for (const auto& [bytes, text] : {
           std::pair{"\x8D\x87\x8Cv\x82\xCC\x95\\", "合計の表"},  // Shift-JIS
           {"\xC0\xD4\xB7\xC2 \xB9\xDE\xB1\xE2", "입력 받기"},    // CP949
           {"\xB6\xC1\xC8\xEB\xCA\xFD\xBE\xDD", "读入数据"},      // GBK
           {"a\xF1o \x96 \x93x\x94", "año – “x”"},                // Windows-1252
       }) {
    EXPECT_EQ(decoded_source(source_with(bytes)), source_with(text));
  }
}

TEST(Decoding, Utf8StaysAsItIs) {
  constexpr char32_t step = 97;
  for (char32_t code = 0x80; code < 0x20000; code += step) {
    if (code < 0xD800 || code >= 0xE000) {
      std::string character;
      append_utf8(character, code);
      ASSERT_EQ(decoded_source(source_with(character)), source_with(character)) << +code;
    }
  }
}

TEST(Decoding, BlocksMayEndInsideACharacter) {
  for (const std::size_t ascii : {16'382U, 16'383U, 81'919U}) {
    const std::string text = concat("\u2264", std::string(ascii - 3, 'a'), "\u2264\n");
    EXPECT_TRUE(decoded_source(text) == text) << ascii;
  }
}

TEST(Decoding, SourcesLoseOnlyMarkAndCarriageReturns) {
  EXPECT_EQ(decoded_source("\uFEFFa\u00A0\u200B\u2212\r\nb\r\x1A"), "a\u00A0\u200B\u2212\nb\n\x1A");
}

TEST(Decoding, WhatIsNoTextIsRefusedWithTheCause) {
  const auto expect_refused = [](const std::string& bytes, const std::string& cause) {
    EXPECT_THAT([&] { return decoded_source(bytes); },
                testing::ThrowsMessage<UnreadableText>(testing::AllOf(
                    testing::HasSubstr(cause), testing::HasSubstr("save the file as UTF-8"))));
  };
  expect_refused({"a\0b\0", 4}, "UTF-16 without a byte-order mark");
  expect_refused("\uFEFFa\xFF", "not valid UTF-8");
}

}  // namespace
}  // namespace quod
