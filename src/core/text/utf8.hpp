#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace quod {

inline constexpr char32_t replacement_character = 0xFFFD;

enum class Utf8Status : std::uint8_t { valid, invalid, cut_short };

/// Unless it is valid, `code` is the first byte and `length` is 1.
struct Utf8Character {
  char32_t code = 0;
  std::size_t length = 1;
  Utf8Status status = Utf8Status::valid;
};

constexpr bool continues_a_character(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

/// The text must not be empty.
[[nodiscard]] Utf8Character first_character(std::string_view text);

[[nodiscard]] std::size_t count_characters(std::string_view text);

/// The text without a character that was cut at either end.
[[nodiscard]] std::string_view whole_characters(std::string_view text);

void append_utf8(std::string& out, char32_t code);

[[nodiscard]] bool is_ascii(std::string_view text);
/// It also has no control code below the space, but for LF.
[[nodiscard]] bool is_plain_ascii(std::string_view text);

}  // namespace quod
