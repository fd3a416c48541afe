// The grammar of SGF, with no knowledge of Go.
#pragma once

#include <cstddef>
#include <optional>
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

struct SyntaxFault {
  std::size_t offset = 0;
  std::string cause;
};

/// What a file says, up to the first fault.
struct SgfReading {
  SgfLine line{};
  std::size_t values = 0;
  std::size_t games = 0;
  std::size_t second_game_offset = 0;
  std::optional<SyntaxFault> fault{};
};

[[nodiscard]] SgfReading parse_sgf(std::string_view text);

/// Whether a game starts in the text, which may be cut short.
[[nodiscard]] bool has_game_tree(std::string_view text);

/// Checks the whole input, and returns the main line of its first game.
/// Offsets are for in.place().
SgfLine read_main_line(Scanner& in);

}  // namespace quod::capture
