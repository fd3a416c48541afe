#include "core/text/tokens.hpp"

#include <bit>

#include "core/text/byte_marks.hpp"
#include "core/text/eight_bytes.hpp"
#include "core/text/text.hpp"

namespace quod {

inline std::size_t Tokens::next_edge() {
  while (edges_ == 0) {
    if (marked_until_ >= text_.size()) {
      return text_.size();
    }
    const Marks inside =
        mark_bytes(text_, marked_until_, [](Bytes bytes) { return ~blanks_among(bytes); });
    edges_ = inside ^ ((inside << 1U) | (is_in_token_ ? 1U : 0U));
    is_in_token_ = (inside >> (marked_at_once - 1)) != 0;
    marked_until_ += marked_at_once;
  }
  const auto index = static_cast<std::size_t>(std::countr_zero(edges_));
  edges_ &= edges_ - 1;
  return marked_until_ - marked_at_once + index;
}

std::string_view Tokens::next() {
  const std::size_t start = next_edge();
  return {text_.data() + start, next_edge() - start};
}

std::vector<std::string_view> tokens_of(std::string_view text) {
  std::vector<std::string_view> all;
  Tokens tokens{text};
  for (std::string_view token = tokens.next(); !token.empty(); token = tokens.next()) {
    all.push_back(token);
  }
  return all;
}

PlainInteger leading_plain_integer(std::string_view text) {
  constexpr std::size_t most_digits = 18;
  if (text.empty()) {
    return {};
  }
  const auto sign = static_cast<std::size_t>(text.front() == '-');
  const auto end =
      static_cast<std::size_t>(std::countr_zero(mark_bytes(text, 0, non_digits_among) ^ sign));
  if (end == sign || end - sign > most_digits || !is_blank(text[end]) ||
      (text[sign] == '0' && end > 1)) {
    return {};
  }
  const auto size = followed_by_digits(std::int64_t{0}, {&text[sign], end - sign});
  return {.value = sign == 0 ? size : -size, .length = end};
}

}  // namespace quod
