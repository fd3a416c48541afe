// The lines of a puzzle's text, in which line breaks carry meaning.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/input/scanner.hpp"

namespace quod {

/// What a first line such as `6 5`, `6,5,`, `6x5` or `6` would say, if it gives the size.
struct SizeLine {
  int rows = 0;
  int columns = 0;
  bool is_one_side = false;
};

struct TextLine {
  std::string text;  // From its first character that is not blank.
  Place start;
  /// The blank lines above it, and below it if it ends a grid. A spreadsheet's empty row is one.
  std::vector<std::string> blank_above{};
  std::vector<std::string> blank_below{};
  bool starts_with_tab = false;

  /// Where the byte with that index is.
  [[nodiscard]] Place place(std::size_t index) const;
  /// The text without blanks at its end.
  [[nodiscard]] std::string_view content() const;
  /// Nothing for a spreadsheet's row that starts with an empty field, or follows an empty row.
  [[nodiscard]] std::optional<SizeLine> as_size() const;
};

/// Reads the next line that is not blank. Strict rules allow no blank line, and no blank at its
/// end.
[[nodiscard]] TextLine take_line(Scanner& in);

/// The blank lines before the next token, or before the end.
[[nodiscard]] std::vector<std::string> blank_lines_ahead(Scanner& in);

/// Whether the line is nothing but tabs, as a spreadsheet writes an empty row.
[[nodiscard]] bool is_tab_row(std::string_view line);

/// Whether a code fence comes next.
[[nodiscard]] bool at_fence(Scanner& in);

/// Whether the line is a rule of a drawn table, such as `+--+--+`.
[[nodiscard]] bool is_table_rule(std::string_view line);

[[nodiscard]] std::optional<SizeLine> as_size_line(std::string_view line);

}  // namespace quod
