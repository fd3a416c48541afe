#include "core/text/utf8.hpp"

#include <array>
#include <bit>

#include "core/text/byte_marks.hpp"

namespace quod {
namespace {

constexpr std::array<char32_t, 5> least_code_of_length{0, 0, 0x80, 0x800, 0x10000};

}  // namespace

Utf8Character first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length == 0) {
    return {.code = lead};
  }
  const Utf8Character invalid{.code = lead, .status = Utf8Status::invalid};
  if (length == 1 || length > 4) {
    return invalid;
  }
  char32_t code = lead & (0x7FU >> length);
  for (std::size_t index = 1; index < length; ++index) {
    if (index == text.size()) {
      return {.code = lead, .status = Utf8Status::cut_short};
    }
    if (!continues_a_character(text[index])) {
      return invalid;
    }
    code = (code << 6U) | (static_cast<unsigned char>(text[index]) & 0x3FU);
  }
  const bool surrogate = code >= 0xD800 && code < 0xE000;
  if (code < least_code_of_length[length] || code > 0x10FFFF || surrogate) {
    return invalid;
  }
  return {.code = code, .length = length};
}

bool is_ascii(std::string_view text) {
  return first_marked(text, [](Bytes bytes) { return bytes > 0x7F; }) == text.size();
}

bool is_plain_ascii(std::string_view text) {
  const auto unusual_among = [](Bytes bytes) {
    return ((bytes < ' ') & (bytes != '\n')) | (bytes > 0x7F);
  };
  return first_marked(text, unusual_among) == text.size();
}

std::size_t count_characters(std::string_view text) {
  const auto starts_among = [](Bytes bytes) { return (bytes & 0xC0) != 0x80; };
  std::size_t count = 0;
  for (std::size_t start = 0; start < text.size(); start += marked_at_once) {
    count += static_cast<std::size_t>(std::popcount(mark_bytes(text, start, starts_among)));
  }
  return count;
}

std::string_view whole_characters(std::string_view text) {
  constexpr std::size_t longest_part = 3;
  for (std::size_t dropped = 0;
       dropped < longest_part && text.size() > 1 && continues_a_character(text.front());
       ++dropped) {
    text.remove_prefix(1);
  }
  for (std::size_t tail = 1; tail <= longest_part && tail < text.size(); ++tail) {
    if (first_character(text.substr(text.size() - tail)).status == Utf8Status::cut_short) {
      text.remove_suffix(tail);
      break;
    }
  }
  return text;
}

void append_utf8(std::string& out, char32_t code) {
  if (code < least_code_of_length[2]) {
    out += static_cast<char>(code);
    return;
  }
  unsigned length = 2;
  while (length < 4 && code >= least_code_of_length[length + 1]) {
    ++length;
  }
  out += static_cast<char>((0xFF00U >> length) | (code >> (6 * (length - 1))));
  for (unsigned rest = length - 1; rest > 0; --rest) {
    out += static_cast<char>(0x80U | ((code >> (6 * (rest - 1))) & 0x3FU));
  }
}

}  // namespace quod
