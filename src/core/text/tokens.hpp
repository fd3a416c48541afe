// The runs of characters that are not blank, in a text that is all in memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace quod {

class Tokens {
 public:
  /// The text must outlive it.
  explicit Tokens(std::string_view text) : text_{text} {}

  /// After the last token, an empty view at the text's end.
  std::string_view next();

 private:
  std::size_t next_edge();

  std::string_view text_;
  std::size_t marked_until_ = 0;
  /// The starts and ends of tokens that are still to come among the bytes marked last.
  std::uint64_t edges_ = 0;
  bool is_in_token_ = false;  // At the last byte marked.
};

[[nodiscard]] std::vector<std::string_view> tokens_of(std::string_view text);

struct PlainInteger {
  std::int64_t value = 0;
  std::size_t length = 0;
};

/// The text's first token, if it is at most 18 digits in their plain spelling, with or without a
/// minus sign, and a blank follows it. Otherwise the length is 0.
[[nodiscard]] PlainInteger leading_plain_integer(std::string_view text);

}  // namespace quod
