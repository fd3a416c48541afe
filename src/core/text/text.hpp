// Building text: answers, inputs and messages.
#pragma once

#include <array>
#include <charconv>
#include <concepts>
#include <cstddef>
#include <string>
#include <string_view>

namespace quod {

/// A real number, to be written with this many decimals and no exponent.
struct Fixed {
  double value = 0;
  int decimals = 0;
};

inline void append_one(std::string& out, std::string_view text) {
  out += text;
}
inline void append_one(std::string& out, char character) {
  out += character;
}
void append_one(std::string& out, Fixed number);

template <std::integral Integer>
void append_one(std::string& out, Integer number) {
  std::array<char, 24> digits{};
  const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
  out.append(digits.data(), static_cast<std::size_t>(end - digits.data()));
}

/// Appends strings, characters, integers and Fixed numbers.
template <typename... Parts>
void append(std::string& out, const Parts&... parts) {
  (append_one(out, parts), ...);
}

template <typename... Parts>
[[nodiscard]] std::string concat(const Parts&... parts) {
  std::string text;
  append(text, parts...);
  return text;
}

template <typename Values>
void append_joined(std::string& out, const Values& values, std::string_view separator) {
  bool first = true;
  for (const auto& value : values) {
    if (!first) {
      out += separator;
    }
    append_one(out, value);
    first = false;
  }
}

template <typename Values>
[[nodiscard]] std::string joined(const Values& values, std::string_view separator) {
  std::string text;
  append_joined(text, values, separator);
  return text;
}

/// Appends the values as one line, with single spaces between them.
template <typename Values>
void append_line(std::string& out, const Values& values) {
  append_joined(out, values, " ");
  out += '\n';
}

/// "1 word", "3 words".
template <std::integral Count>
[[nodiscard]] std::string counted(Count count, std::string_view noun) {
  return concat(count, ' ', noun, count == 1 ? "" : "s");
}

inline constexpr auto blank_characters = [] {
  std::array<bool, 256> blank{};
  for (const char character : std::string_view{" \t\n\v\f\r"}) {
    blank[static_cast<unsigned char>(character)] = true;
  }
  return blank;
}();

constexpr bool is_blank(char character) {
  // A table, because a branch between space and line end is often mispredicted.
  return blank_characters[static_cast<unsigned char>(character)];
}
constexpr bool is_digit(char character) {
  return character >= '0' && character <= '9';
}
constexpr bool is_letter(char character) {
  return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

/// Foreign text made safe to show: one visible character for each control code or invalid byte.
[[nodiscard]] std::string printable(std::string_view text);

/// Foreign text for a message: printable, cut short if long, between backquotes.
[[nodiscard]] std::string in_quotes(std::string_view text);

}  // namespace quod
