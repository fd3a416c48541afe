// Testing 64 bytes of a text at once, for a bit each. The bits then lead from one marked byte to
// the next, with no branch on the bytes between them. This is how simdjson finds its tokens.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace quod {

/// Operators act on each byte, and a comparison gives 0xFF or 0 for each.
using Bytes [[gnu::vector_size(16)]] = unsigned char;

/// Bit i stands for byte i.
using Marks = std::uint64_t;
inline constexpr std::size_t marked_at_once = 64;

inline Marks portable_top_bits(Bytes bytes) {
  Marks marks = 0;
  const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(bytes);
  for (std::size_t half = 0; half < halves.size(); ++half) {
    const bool is_little = std::endian::native == std::endian::little;
    const std::uint64_t word = is_little ? halves[half] : __builtin_bswap64(halves[half]);
    // The product moves each top bit to its own place in the top byte.
    marks |= (((word & 0x8080808080808080U) * 0x0002040810204081U) >> 56U) << (8 * half);
  }
  return marks;
}

inline Marks top_bits(Bytes bytes) {
#ifdef __SSE2__
  using Characters [[gnu::vector_size(16)]] = char;
  return static_cast<unsigned>(__builtin_ia32_pmovmskb128(std::bit_cast<Characters>(bytes)));
#else
  return portable_top_bits(bytes);
#endif
}

/// For a text as long as one to two Words.
template <typename Word, typename Test>
Marks mark_short_text(std::string_view text, const Test& test) {
  const std::size_t tail = text.size() - sizeof(Word);
  Word first = 0;
  Word last = 0;
  std::memcpy(&first, text.data(), sizeof(Word));
  std::memcpy(&last, &text[tail], sizeof(Word));
  using Words [[gnu::vector_size(16)]] = Word;
  const Words words{first, last};
  const Marks marks = top_bits(std::bit_cast<Bytes>(test(std::bit_cast<Bytes>(words))));
  constexpr Marks one_word = (Marks{1} << sizeof(Word)) - 1;
  return (marks & one_word) | (((marks >> sizeof(Word)) & one_word) << tail);
}

/// Marks those of the 64 bytes from `start` on that pass the test, which takes Bytes. It neither
/// reads nor marks anything outside the text, in which `start` must lie. Loads at the end overlap
/// those before them, so that no branch depends on the exact length.
template <typename Test>
[[gnu::always_inline]] inline Marks mark_bytes(std::string_view text, std::size_t start,
                                               const Test& test) {
  if (text.size() >= sizeof(Bytes)) {
    Marks marks = 0;
    for (std::size_t step = 0; step < marked_at_once; step += sizeof(Bytes)) {
      const std::size_t from = std::min(start + step, text.size() - sizeof(Bytes));
      Bytes bytes{};
      std::memcpy(&bytes, &text[from], sizeof(Bytes));
      marks |= (top_bits(std::bit_cast<Bytes>(test(bytes))) >> (start + step - from)) << step;
    }
    return marks;
  }
  if (text.size() >= sizeof(std::uint64_t)) {
    return mark_short_text<std::uint64_t>(text, test) >> start;
  }
  if (text.size() >= sizeof(std::uint32_t)) {
    return mark_short_text<std::uint32_t>(text, test) >> start;
  }
  if (text.size() >= sizeof(std::uint16_t)) {
    return mark_short_text<std::uint16_t>(text, test) >> start;
  }
  return mark_short_text<std::uint8_t>(text, test);
}

/// The bytes for which is_blank holds.
inline constexpr auto blanks_among = [](Bytes bytes) {
  return (bytes == ' ') | (bytes - '\t' <= '\r' - '\t');
};

inline constexpr auto non_digits_among = [](Bytes bytes) { return bytes - '0' > 9; };

/// The index of the first byte that passes the test, or else the text's size.
template <typename Test>
std::size_t first_marked(std::string_view text, const Test& test) {
  for (std::size_t start = 0; start < text.size(); start += marked_at_once) {
    if (const Marks marks = mark_bytes(text, start, test); marks != 0) {
      return start + static_cast<std::size_t>(std::countr_zero(marks));
    }
  }
  return text.size();
}

inline std::size_t count_leading_digits(std::string_view text) {
  return first_marked(text, non_digits_among);
}

}  // namespace quod
