#include "core/input/grid_lines.hpp"

#include <algorithm>
#include <vector>

#include "core/text/lines.hpp"
#include "core/text/numbers.hpp"
#include "core/text/utf8.hpp"

namespace quod {

Place TextLine::place(std::size_t index) const {
  return {.line = start.line,
          .column = start.column + count_characters(std::string_view{text}.substr(0, index)),
          .offset = start.offset + index};
}

std::string_view TextLine::content() const {
  return std::string_view{text}.substr(0, text.find_last_not_of(" \t\r\v\f") + 1);
}

std::optional<SizeLine> TextLine::as_size() const {
  const bool follows_empty_row = !blank_above.empty() && is_tab_row(blank_above.back());
  const bool is_sheet_row =
      (starts_with_tab || follows_empty_row) && text.find('\t') != std::string::npos;
  return is_sheet_row ? std::nullopt : as_size_line(text);
}

std::vector<std::string> blank_lines_ahead(Scanner& in) {
  const bool is_last = in.at_end();
  const std::uint64_t offset = in.next_place().offset;
  std::string_view blanks = in.blanks_before_next();
  const bool follows_text = blanks.size() < offset;
  if (!is_last) {
    blanks = blanks.substr(0, blanks.rfind('\n') + 1);  // Without the next line's indent.
  }
  const std::vector<std::string_view> lines = lines_of(blanks);
  return {lines.begin() + (follows_text && !lines.empty() ? 1 : 0), lines.end()};
}

bool is_tab_row(std::string_view line) {
  return !line.empty() && line.find_first_not_of('\t') == std::string_view::npos;
}

TextLine take_line(Scanner& in) {
  constexpr std::size_t longest_line = 1U << 18U;  // A nested list of 200 x 200 numbers.
  const Place start = in.next_place();
  TextLine line{.text = std::string{in.peek_line(longest_line + 1)}, .start = start};
  if (line.text.size() > longest_line) {
    in.fail_at(start, concat("expected a line of at most ", longest_line, " bytes, found more"));
  }
  if (!in.strict()) {
    line.blank_above = blank_lines_ahead(in);
    line.starts_with_tab = in.blanks_before_next().ends_with('\t');
  }
  const std::size_t length = line.content().size();
  if (in.strict() && (length == 0 || length < line.text.size())) {
    in.fail_at(line.place(length),
               length == 0 ? "expected a row, found an empty line"
                           : "expected the end of the line, found a blank or a carriage return");
  }
  in.skip_line();
  in.end_line();
  return line;
}

bool at_fence(Scanner& in) {
  return !in.strict() && (in.peek_line(3) == "```" || in.peek_line(3) == "~~~");
}

bool is_table_rule(std::string_view line) {
  const auto has = [&](std::string_view part) { return line.find(part) != std::string_view::npos; };
  return line.find_first_not_of("+-=|: \t") == std::string_view::npos &&
         (has("+-") || has("+=") || (has("|") && has("---")));
}

std::optional<SizeLine> as_size_line(std::string_view line) {
  constexpr std::string_view between = " \t,;[](){}";
  // A spreadsheet's row may have two numbers too, with empty fields before them.
  const std::string_view fields = line.substr(0, line.find_last_of("0123456789"));
  if (std::ranges::count_if(
          fields, [](char sign) { return sign == ',' || sign == ';' || sign == '\t'; }) > 1 ||
      line.starts_with(',') || line.starts_with(';')) {
    return std::nullopt;
  }
  std::vector<int> sides;
  for (std::size_t start = line.find_first_not_of(between); start < line.size();) {
    const std::size_t end = std::min(line.find_first_not_of("0123456789", start), line.size());
    sides.push_back(parse_number<int>(line.substr(start, end - start)).value_or(0));
    if (sides.back() == 0 || sides.size() > 2) {
      return std::nullopt;
    }
    const bool is_times =
        sides.size() == 1 && end + 1 < line.size() && line[end] == 'x' && is_digit(line[end + 1]);
    start = line.find_first_not_of(between, end + (is_times ? 1 : 0));
  }
  if (sides.empty() || (sides.size() == 1 && sides.front() == 1)) {
    return std::nullopt;
  }
  return SizeLine{.rows = sides.front(), .columns = sides.back(), .is_one_side = sides.size() == 1};
}

}  // namespace quod
