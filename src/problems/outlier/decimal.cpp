#include "problems/outlier/decimal.hpp"

#include <charconv>
#include <system_error>

#include "core/text/byte_marks.hpp"

namespace quod::outlier {
namespace {

bool take_character(std::string_view& text, char wanted) {
  const bool found = text.starts_with(wanted);
  text.remove_prefix(found ? 1 : 0);
  return found;
}

std::string_view take_digits(std::string_view& text) {
  const std::size_t count = count_leading_digits(text);
  const std::string_view digits = text.substr(0, count);
  text.remove_prefix(count);
  return digits;
}

std::optional<std::int64_t> take_exponent(std::string_view& text) {
  const bool negative = !take_character(text, '+') && take_character(text, '-');
  const std::string_view digits = take_digits(text);
  std::int64_t size = 0;
  if (std::from_chars(digits.data(), digits.data() + digits.size(), size).ec != std::errc{} ||
      size > largest_exponent) {
    return std::nullopt;
  }
  return negative ? -size : size;
}

}  // namespace

std::optional<Decimal> parse_any_decimal(std::string_view text) {
  if (text.size() > longest_decimal) {
    return std::nullopt;
  }
  Decimal decimal;
  const bool has_plus = take_character(text, '+');
  decimal.negative = !has_plus && take_character(text, '-');
  decimal.whole = take_digits(text);
  const bool has_point = take_character(text, '.');
  decimal.fraction = take_digits(text);
  decimal.plain =
      !has_plus && text.empty() && has_point != decimal.fraction.empty() &&
      (decimal.whole.size() == 1 || (!decimal.whole.empty() && decimal.whole.front() != '0'));
  if (take_character(text, 'e') || take_character(text, 'E')) {
    const std::optional<std::int64_t> exponent = take_exponent(text);
    if (!exponent) {
      return std::nullopt;
    }
    decimal.exponent = *exponent;
  }
  if (!text.empty() || (decimal.whole.empty() && decimal.fraction.empty())) {
    return std::nullopt;
  }
  return decimal;
}

}  // namespace quod::outlier
