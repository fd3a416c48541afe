#include "support/saved_forms.hpp"

#include <algorithm>

#include "core/text/text.hpp"
#include "core/text/utf8.hpp"

namespace quod::test {
namespace {

std::string as_utf16(std::string_view ascii, bool little_endian) {
  std::string result = little_endian ? "\xFF\xFE" : "\xFE\xFF";
  for (const char character : ascii) {
    append(result, little_endian ? character : '\0', little_endian ? '\0' : character);
  }
  return result;
}

std::string with_full_width_digits(std::string_view ascii) {
  std::string result;
  for (const char character : ascii) {
    const auto code = static_cast<char32_t>(character);
    append_utf8(result, is_digit(character) ? code - U'0' + U'\uFF10' : code);
  }
  return replacing(result, ' ', "\u3000");
}

}  // namespace

std::string replacing(std::string_view text, char old, std::string_view replacement) {
  std::string result;
  for (const char character : text) {
    result += character == old ? replacement : std::string_view{&character, 1};
  }
  return result;
}

std::vector<std::string> saved_forms(const std::string& clean) {
  const std::string windows = replacing(clean, '\n', "\r\n");
  return {
      windows,
      replacing(clean, '\n', "\r"),
      "\xEF\xBB\xBF" + clean,
      as_utf16(windows, true),
      as_utf16(clean, false),
      as_utf16(windows + "\x1A", true),
      replacing(replacing(clean, ' ', "\t"), '\n', "\t\n"),
      replacing(replacing(clean, ' ', "\u00A0"), '\n', "\u00A0\n"),
      replacing(clean, '\n', "\xA0\n"),
      "  " + replacing(clean, '\n', "  \n  "),
      "\n\n" + clean + "\n\n",
      clean.substr(0, clean.size() - 1),
      windows + "\x1A",
      "\u200B" + replacing(replacing(clean, '1', "\u20601\u200D"), '\n', "\u200B\n"),
      "\u2066" + replacing(clean, '-', "\u2212") + "\u2069",
      with_full_width_digits(clean) + "\u3000",
  };
}

std::string fenced(const std::string& clean) {
  return "```text\n" + clean + "```\n";
}

std::vector<std::string> headed_forms(const std::string& clean) {
  return {"Sample Input 1\n" + clean, "入力例 1\n\n" + clean, "예제 입력 1\r\n" + clean,
          "### Example\n\n" + fenced(clean)};
}

std::size_t SlowPipe::read(std::span<char> room) {
  const std::size_t count = rest_.copy(room.data(), std::min(step_, room.size()));
  rest_.remove_prefix(count);
  return count;
}

}  // namespace quod::test
