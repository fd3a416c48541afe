#include "problems/capture/tool/sgf_encoding.hpp"

#include <algorithm>
#include <initializer_list>
#include <string>

#include "core/text/text.hpp"
#include "core/text/utf8.hpp"

namespace quod::capture {

std::size_t character_length(std::string_view text, Encoding encoding) {
  if (encoding == Encoding::plain || text.size() < 2) {
    return 1;
  }
  const auto first = static_cast<unsigned char>(text[0]);
  const auto second = static_cast<unsigned char>(text[1]);
  const bool is_kana = encoding == Encoding::shift_jis && first >= 0xA0 && first <= 0xDF;
  return first >= 0x81 && first <= 0xFE && !is_kana && second >= 0x40 ? 2 : 1;
}

std::optional<Encoding> encoding_named(std::string_view charset) {
  std::string name;
  for (const char character : charset) {
    if (is_letter(character) || is_digit(character)) {
      name += static_cast<char>(character | ' ');  // Lower case; digits have that bit already.
    }
  }
  const auto mentions = [&](std::initializer_list<std::string_view> parts) {
    return std::ranges::any_of(
        parts, [&](std::string_view part) { return name.find(part) != std::string::npos; });
  };
  if (mentions({"shiftjis", "sjis", "932", "windows31j", "mskanji"})) {
    return Encoding::shift_jis;
  }
  if (mentions({"gb", "big5", "936", "950"})) {
    return Encoding::gbk_or_big5;
  }
  if (mentions({"8859", "latin", "125", "koi8", "euc"})) {
    return Encoding::plain;
  }
  return std::nullopt;
}

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    const Utf8Character next = first_character(text);
    if (next.status != Utf8Status::valid) {
      return false;
    }
    text.remove_prefix(next.length);
  }
  return true;
}

}  // namespace quod::capture
