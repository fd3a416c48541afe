#include "tester/spec/integer.hpp"

#include <cstdint>
#include <utility>

#include "core/text/text.hpp"

namespace quod::format {

namespace {

bool fits_a_word(Integer value) {
  return value == static_cast<std::int64_t>(value);
}

}  // namespace

Integer plus(Integer left, Integer right) {
  if (magnitude(left) == unbounded || magnitude(right) == unbounded) {
    return magnitude(left) == unbounded ? left : right;
  }
  return right > 0 ? std::min(left, largest - right) + right
                   : std::max(left, -largest - right) + right;
}

Integer times(Integer left, Integer right) {
  if (left == 0 || right == 0 || (fits_a_word(left) && fits_a_word(right))) {
    return left * right;
  }
  const Integer sign = (left < 0) == (right < 0) ? 1 : -1;
  if (magnitude(left) == unbounded || magnitude(right) == unbounded) {
    return sign * unbounded;
  }
  return magnitude(left) > largest / magnitude(right) ? sign * largest : left * right;
}

Integer power(Integer base, Integer exponent) {
  if (exponent == unbounded && base > 1) {
    return unbounded;
  }
  // Any base above 1 has saturated by then, and the parity keeps the sign.
  constexpr int enough = 128;
  Integer result = exponent < 0 ? 0 : 1;
  if (exponent > enough) {
    exponent = enough + (exponent % 2);
  }
  for (; exponent > 0; --exponent) {
    result = times(result, base);
  }
  return result;
}

Integer quotient(Integer dividend, Integer divisor) {
  return magnitude(dividend) == unbounded || divisor == 1
             ? dividend
             : (dividend / divisor) - (dividend % divisor < 0 ? 1 : 0);
}

Integer greatest_common_divisor(Integer left, Integer right) {
  while (right != 0) {
    left = std::exchange(right, left % right);
  }
  return magnitude(left);
}

void append_number(std::string& out, Integer value, int decimals) {
  if (decimals == 0 && fits_a_word(value)) {
    append(out, static_cast<std::int64_t>(value));
    return;
  }
  std::string digits;
  for (Integer rest = magnitude(value); rest > 0 || std::ssize(digits) <= decimals; rest /= 10) {
    digits += static_cast<char>('0' + (rest % 10));
  }
  if (decimals > 0) {
    digits.insert(static_cast<std::size_t>(decimals), ".");
  }
  out.append(value < 0 ? "-" : "").append(digits.rbegin(), digits.rend());
}

std::string spelled(Integer value, int decimals) {
  std::string text;
  append_number(text, value, decimals);
  return text;
}

std::optional<Integer> read_number(std::string_view token, int decimals) {
  const bool is_negative = token.starts_with('-');
  if (is_negative) {
    token.remove_prefix(1);
  }
  const std::size_t point = decimals > 0 ? std::min(token.find('.'), token.size()) : token.size();
  if (point == 0 || point + 1 == token.size() || (token.front() == '0' && point > 1)) {
    return std::nullopt;
  }
  constexpr std::size_t digits_in_a_word = 18;
  Integer value = 0;
  for (std::size_t index = 0; index < token.size(); ++index) {
    if (is_digit(token[index])) {
      const int digit = token[index] - '0';
      value = index < digits_in_a_word ? (static_cast<std::int64_t>(value) * 10) + digit
                                       : plus(times(value, 10), digit);
      if (index > point) {
        --decimals;
      }
    } else if (index != point) {
      return std::nullopt;
    }
  }
  if (decimals < 0 || (is_negative && value == 0)) {
    return std::nullopt;
  }
  if (decimals > 0) {
    value = times(value, power(10, decimals));
  }
  return is_negative ? -value : value;
}

}  // namespace quod::format
