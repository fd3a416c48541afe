// Numbers in text that is not read through a Scanner's fields.
#pragma once

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>

#include "core/text/text.hpp"

namespace quod {

/// Whether the text is digits, after an optional minus sign. There may be any number of them.
[[nodiscard]] constexpr bool is_numeral(std::string_view text) {
  text.remove_prefix(text.starts_with('-') ? 1 : 0);
  return !text.empty() && std::ranges::all_of(text, is_digit);
}

/// "2.5" or "3", where Fixed alone gives "2.50" or "3.00". It must have decimals.
[[nodiscard]] inline std::string without_trailing_zeros(Fixed number) {
  std::string text = concat(number);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) {
    text.pop_back();
  }
  return text == "-0" ? "0" : text;
}

/// Empty unless the whole text is one number that the type can hold.
template <typename Number>
[[nodiscard]] std::optional<Number> parse_number(std::string_view text) {
  text.remove_prefix(text.starts_with('+') && !text.starts_with("+-") ? 1 : 0);
  const char* end = text.data() + text.size();
  Number value{};
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  return error == std::errc{} && stop == end ? std::optional{value} : std::nullopt;
}

[[nodiscard]] inline std::optional<std::int64_t> parse_integer(std::string_view text) {
  return parse_number<std::int64_t>(text);
}

/// `nan` and `inf` are not numbers.
[[nodiscard]] inline std::optional<double> parse_real(std::string_view text) {
#ifdef __cpp_lib_to_chars
  const std::optional<double> value = parse_number<double>(text);
#else
  // Emscripten's library cannot read a double with from_chars.
  const std::string copy{text};
  char* end = nullptr;
  const double number = std::strtod(copy.c_str(), &end);
  const bool is_whole = !text.empty() && *end == '\0' && text.find_first_of("xX") == text.npos;
  const std::optional<double> value = is_whole ? std::optional{number} : std::nullopt;
#endif
  return value && std::isfinite(*value) ? value : std::nullopt;
}

}  // namespace quod
