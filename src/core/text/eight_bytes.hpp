// Looking at eight characters at once, which spares a mispredicted branch at each token's end.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace quod {

class EightBytes {
 public:
  static constexpr unsigned size = 8;

  /// All eight must be readable.
  explicit EightBytes(const char* text) {
    std::memcpy(&bits_, text, size);
    if constexpr (std::endian::native == std::endian::big) {
      bits_ = __builtin_bswap64(bits_);
    }
  }

  /// Moves the later bytes to the front, and fills up with zero bytes. `count` is below 8.
  void drop_front(std::size_t count) { bits_ >>= 8 * count; }

  [[nodiscard]] unsigned leading_digits() const {
    const std::uint64_t values = bits_ ^ each('0');
    return before_first_mark(values | (values + each(0x80 - 10)));
  }

  /// How many bytes come before the first space or control code.
  [[nodiscard]] unsigned leading_visible() const {
    return before_first_mark((bits_ - each(' ' + 1)) & ~bits_);
  }

  /// The number that the first 1 to 8 bytes spell; they must be digits.
  [[nodiscard]] std::uint32_t value_of_digits(unsigned count) const {
    std::uint64_t groups = (bits_ ^ each('0')) << (8 * (size - count));
    groups = ((groups * 10) + (groups >> 8U)) & 0x00FF00FF00FF00FFU;
    groups = ((groups * 100) + (groups >> 16U)) & 0x0000FFFF0000FFFFU;
    return static_cast<std::uint32_t>((groups * 10000) + (groups >> 32U));
  }

 private:
  static constexpr std::uint64_t each(std::uint64_t byte) { return byte * 0x0101010101010101U; }

  // A byte's mark is its top bit. A carry can only spoil the marks after the first.
  static unsigned before_first_mark(std::uint64_t marks) {
    return static_cast<unsigned>(std::countr_zero(marks & each(0x80))) / 8;
  }

  std::uint64_t bits_ = 0;
};

/// How many digits the text starts with. It reads nothing outside the text.
inline std::size_t count_leading_digits(std::string_view text) {
  std::size_t count = 0;
  if (text.size() < EightBytes::size) {
    while (count < text.size() && text[count] >= '0' && text[count] <= '9') {
      ++count;
    }
    return count;
  }
  const std::size_t last_start = text.size() - EightBytes::size;
  for (; count < last_start; count += EightBytes::size) {
    if (const unsigned digits = EightBytes{&text[count]}.leading_digits();
        digits < EightBytes::size) {
      return count + digits;
    }
  }
  EightBytes tail{&text[last_start]};
  tail.drop_front(count - last_start);
  return count + tail.leading_digits();
}

}  // namespace quod
