// Encodings matter to SGF only where the second byte of a character can be `\` or `]`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace quod::capture {

enum class Encoding : std::uint8_t {
  plain,  // Every byte below 128 is ASCII, as in UTF-8 and Latin-1.
  shift_jis,
  gbk_or_big5,
};

/// The bytes to pass as one at the start of a text, which must not be empty.
std::size_t character_length(std::string_view text, Encoding encoding);

/// What a value of `CA` says about a file that is not UTF-8; nothing if it is of no help.
std::optional<Encoding> encoding_named(std::string_view charset);

bool is_utf8(std::string_view text);

}  // namespace quod::capture
