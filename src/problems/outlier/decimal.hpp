// Decimal fractions, read exactly.
#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string_view>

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
std::optional<Decimal> parse_decimal(std::string_view text);

}  // namespace quod::outlier
