#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "picture/ink.hpp"

namespace quod {

/// A picture made of characters, each one column wide. It grows as it is written to.
class TextPicture {
 public:
  /// The renderer cuts off what lies beyond, so a large instance needs a window or a summary.
  static constexpr std::size_t most_rows = 64;
  static constexpr std::size_t most_columns = 116;

  struct Glyph {
    char32_t code = ' ';
    Ink ink = Ink::none;
  };

  /// Starts a new row at the bottom.
  TextPicture& row(std::string_view text = "", Ink ink = Ink::none);
  /// Continues the bottom row.
  TextPicture& add(std::string_view text, Ink ink = Ink::none);
  /// Overwrites from that place on.
  void put(std::size_t row, std::size_t column, std::string_view text, Ink ink = Ink::none);

  [[nodiscard]] const std::vector<std::vector<Glyph>>& rows() const { return rows_; }

 private:
  std::vector<std::vector<Glyph>> rows_;
};

/// Why an answer is right, for a person. Any bytes are safe in any part.
struct Explanation {
  /// One sentence that gives the answer.
  std::string answer;
  /// Short paragraphs, with the instance's own numbers.
  std::vector<std::string> reasons{};
  TextPicture picture{};
};

/// Plain lines, or with the terminal's colour codes.
[[nodiscard]] std::string render_text(const Explanation& explanation, bool colour);

/// The text, with its middle left out if it has more than `longest` characters. For ASCII.
[[nodiscard]] std::string abridged(std::string_view text, std::size_t longest = 40);

}  // namespace quod
