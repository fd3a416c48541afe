#include "core/text/text.hpp"

#include "core/text/utf8.hpp"

namespace quod {

void append_one(std::string& out, Fixed number) {
  std::array<char, 400> digits{};  // The largest double has 309 digits before the point.
  const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number.value,
                                  std::chars_format::fixed, number.decimals)
                        .ptr;
  out.append(digits.data(), static_cast<std::size_t>(end - digits.data()));
}

std::string printable(std::string_view text) {
  constexpr char32_t control_pictures = 0x2400;
  std::string shown;
  while (!text.empty()) {
    const Utf8Character next = first_character(text);
    const char32_t code = next.code;
    const bool reorders = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    if (next.status != Utf8Status::valid || (code >= 0x7F && code < 0xA0) || reorders ||
        code == 0xFFFE || code == 0xFFFF) {
      append_utf8(shown, replacement_character);
    } else if (code == '\t') {
      shown += ' ';
    } else {
      append_utf8(shown, code < ' ' ? control_pictures + code : code);
    }
    text.remove_prefix(next.length);
  }
  return shown;
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t longest = 40;
  const std::string_view start = whole_characters(text.substr(0, longest));
  return concat('`', printable(start), text.size() > longest ? "..." : "", '`');
}

}  // namespace quod
