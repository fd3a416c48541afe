// Looking at eight characters at once, which spares a mispredicted branch at each token's end.
#pragma once

#include <array>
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

  [[nodiscard]] unsigned leading_digits() const {
    const std::uint64_t values = bits_ ^ each('0');
    return before_first_mark(values | (values + each(0x80 - 10)));
  }

  /// Whether the first 1 to 8 bytes are digits.
  [[nodiscard]] bool starts_with_digits(unsigned count) const {
    const std::uint64_t values = digit_values(count);
    return ((values | (values + each(0x80 - 10))) & each(0x80)) == 0;
  }

  /// The number that the first 1 to 8 bytes spell; they must be digits.
  [[nodiscard]] std::uint32_t value_of_digits(unsigned count) const {
    std::uint64_t groups = digit_values(count);
    groups = ((groups * ((10U << 8U) + 1)) >> 8U) & 0x00FF00FF00FF00FFU;
    groups = ((groups * ((100U << 16U) + 1)) >> 16U) & 0x0000FFFF0000FFFFU;
    return static_cast<std::uint32_t>((groups * ((std::uint64_t{10000} << 32U) + 1)) >> 32U);
  }

 private:
  static constexpr std::uint64_t each(std::uint64_t byte) { return byte * 0x0101010101010101U; }

  template <typename Word>
  static std::uint64_t load(const char* text) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, text, sizeof(Word));
    return std::endian::native == std::endian::big ? __builtin_bswap64(bits) : bits;
  }

  [[nodiscard]] std::uint64_t digit_values(unsigned count) const {
    return (bits_ ^ each('0')) << (8 * (size - count));
  }

  // A byte's mark is its top bit. A carry can only spoil the marks after the first.
  static unsigned before_first_mark(std::uint64_t marks) {
    return static_cast<unsigned>(std::countr_zero(marks & each(0x80))) / 8;
  }

  std::uint64_t bits_ = 0;
};

/// `number` with the digits written after it. The result must fit the type.
template <typename Integer>
inline Integer followed_by_digits(Integer number, std::string_view digits) {
  static constexpr std::array<std::uint32_t, EightBytes::size + 1> shifts{
      1, 10, 100, 1'000, 10'000, 100'000, 1'000'000, 10'000'000, 100'000'000};
  // The odd digits go first, so that all but a short text take whole loads.
  unsigned count = static_cast<unsigned>((digits.size() - 1) % EightBytes::size) + 1;
  for (; !digits.empty(); count = EightBytes::size) {
    number = (number * shifts[count]) + EightBytes{digits}.value_of_digits(count);
    digits.remove_prefix(count);
  }
  return number;
}

}  // namespace quod
