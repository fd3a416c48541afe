// Decimal fractions, read exactly.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string_view>

#include "core/text/byte_marks.hpp"

namespace quod::outlier {

inline constexpr std::size_t longest_decimal = 100'000;
inline constexpr std::int64_t largest_exponent = 9999;

/// The pieces of a text such as "-12.50e3", which must outlive them.
struct Decimal {
  bool negative = false;
  std::string_view whole;
  std::string_view fraction;
  std::int64_t exponent = 0;
  /// No plus sign, exponent or spare leading zero, and digits on both sides of any point.
  bool plain = false;

  /// How far the digits reach on each side of the point once the exponent has moved it.
  [[nodiscard]] std::int64_t whole_digits() const { return std::ssize(whole) + exponent; }
  [[nodiscard]] std::int64_t places() const { return std::ssize(fraction) - exponent; }
};

/// Empty if the text is no decimal, is too long, or has too large an exponent.
std::optional<Decimal> parse_any_decimal(std::string_view text);

/// The same, but it reads the usual forms with no branch on the sign or on the number of digits.
[[gnu::always_inline]] inline std::optional<Decimal> parse_decimal(std::string_view text) {
  if (!text.empty() && text.size() < marked_at_once) {
    const auto sign = static_cast<std::size_t>(text.front() == '-');
    const Marks others = mark_bytes(text, 0, non_digits_among) ^ sign;
    const auto point =
        static_cast<std::size_t>(std::countr_zero(others | (Marks{1} << text.size())));
    const bool has_fraction =
        others == Marks{1} << point && point + 1 < text.size() && text[point] == '.';
    if (point > sign && (has_fraction || others == 0)) {
      const bool has_spare_zero =
          static_cast<int>(point - sign > 1) + static_cast<int>(text[sign] == '0') == 2;
      return Decimal{.negative = sign == 1,
                     .whole = {&text[sign], point - sign},
                     .fraction = text.substr(std::min(point + 1, text.size())),
                     .plain = !has_spare_zero};
    }
  }
  return parse_any_decimal(text);
}

}  // namespace quod::outlier
