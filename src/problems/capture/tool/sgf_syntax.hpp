// The grammar and the encodings of SGF, with no knowledge of Go.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/input/scanner.hpp"

namespace quod::capture {

/// One for each row or column, so no board is larger.
inline constexpr std::string_view sgf_point_letters =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
inline constexpr std::size_t most_main_line_values = 250'000;

struct SgfValue {
  /// With escapes resolved, and no blanks at either end.
  std::string text;
  /// Where it starts in the file.
  std::size_t offset = 0;
};

struct SgfProperty {
  /// Without its lower-case letters.
  std::string name;
  /// The properties of one node share this number, which grows along the line.
  std::size_t node = 0;
  std::vector<SgfValue> values{};  // At least one.
};

struct SgfLine {
  std::vector<SgfProperty> properties{};
  /// Of the `)` that ends the line.
  std::size_t end_offset = 0;
};

/// Whether a text that starts so is SGF, and not a board in the judge's format.
bool looks_like_sgf(std::string_view first_block);

/// Checks the whole input, and returns the main line of its first game. Offsets are for in.place().
SgfLine read_main_line(Scanner& in);

}  // namespace quod::capture
