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
  explicit EightBytes(const char* text) : bits_{load<std::uint64_t>(text)} {}

  /// The text's first bytes, filled up with zero bytes. It reads nothing outside the text.
  explicit EightBytes(std::string_view text) {
    const std::size_t last = text.size() - 1;
    if (text.size() >= size) {
      bits_ = load<std::uint64_t>(text.data());
    } else if (text.size() >= 4) {
      bits_ = load<std::uint32_t>(text.data()) |
              (load<std::uint32_t>(&text[last - 3]) << (8 * (last - 3)));
    } else if (!text.empty()) {
      for (const std::size_t index : {std::size_t{0}, last / 2, last}) {
        bits_ |= load<std::uint8_t>(&text[index]) << (8 * index);
      }
    }
  }

  /// These two fill up with zero bytes. `count` is below 8.
  void drop_front(std::size_t count) { bits_ >>= 8 * count; }
  void keep_front(std::size_t count) { bits_ &= (std::uint64_t{1} << (8 * count)) - 1; }

  [[nodiscard]] bool is_ascii() const { return (bits_ & each(0x80)) == 0; }

  struct LineEnds {
    unsigned count = 0;
    unsigned reach = 0;  // The bytes up to and including the last.
  };

  /// The bytes must be ASCII.
  [[nodiscard]] LineEnds line_ends() const {
    const std::uint64_t marks = ~((bits_ ^ each('\n')) + each(0x7F)) & each(0x80);
    return {.count = static_cast<unsigned>(((marks >> 7U) * each(1)) >> 56U),
            .reach = static_cast<unsigned>(std::bit_width(marks | 1U)) / 8};
  }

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

  template <typename Word>
  static std::uint64_t load(const char* text) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, text, sizeof(Word));
    return std::endian::native == std::endian::big ? __builtin_bswap64(bits) : bits;
  }

  // A byte's mark is its top bit. A carry can only spoil the marks after the first.
  static unsigned before_first_mark(std::uint64_t marks) {
    return static_cast<unsigned>(std::countr_zero(marks & each(0x80))) / 8;
  }

  std::uint64_t bits_ = 0;
};

/// How many digits the text starts with. It reads nothing outside the text.
inline std::size_t count_leading_digits(std::string_view text) {
  if (text.size() <= EightBytes::size) {
    return EightBytes{text}.leading_digits();
  }
  std::size_t count = 0;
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
