#include "core/input/grid_cells.hpp"

#include <algorithm>
#include <cstdlib>
#include <ranges>
#include <utility>

#include "core/text/numbers.hpp"
#include "core/text/utf8.hpp"

namespace quod {
namespace {

constexpr std::string_view opening_brackets = "[({";
constexpr std::string_view closing_brackets = "])}";
constexpr std::string_view punctuation = " \t\v\f,;|[](){}";

bool is_one_of(char character, std::string_view characters) {
  return characters.find(character) != std::string_view::npos;
}

std::size_t count_words(std::string_view text) {
  std::size_t words = 0;
  char before = ' ';
  for (const char character : text) {
    if (!is_one_of(character, punctuation) && is_one_of(before, punctuation)) {
      ++words;
    }
    before = character;
  }
  return words;
}

/// As in `[01][??][03]`.
bool has_bracketed_cells(std::string_view line) {
  const auto groups = static_cast<std::size_t>(std::ranges::count(line, '['));
  return groups > 1 && count_words(line) <= groups && line.find(',') == std::string_view::npos &&
         line.find("[[") == std::string_view::npos;
}

/// Passes `board = array` in `board = array([[1, 0], ...`.
std::size_t start_of_data(std::string_view line) {
  const std::size_t bracket = line.find_first_of(opening_brackets, line.find('='));
  return bracket != std::string_view::npos && is_letter(line.front()) ? bracket : 0;
}

/// Cuts at every separator. Two delimiters with nothing between them leave an empty cell.
class WordSplitter {
 public:
  WordSplitter(std::span<const TextLine> lines, bool tabs_delimit, int longest_side,
               const Scanner& in)
      : tabs_delimit_{tabs_delimit}, most_cells_{longest_side * longest_side}, in_{&in} {
    for (const TextLine& line : lines) {
      for (const std::string& blank : line.blank_above) {
        // An editor may have stripped the tabs of an empty row.
        if (tabs_delimit && (is_tab_row(blank) || blank.empty()) && !rows.empty() &&
            std::ssize(rows) <= longest_side) {
          rows.push_back(
              {.cells = std::vector(rows.back().cells.size(), TextCell{"", line.start})});
        }
      }
      split(line);
    }
    end_row();
    if (tabs_delimit && !rows.empty()) {
      add_outer_empty_rows(lines.front(), lines.back());
    }
  }

  TextRows rows;
  /// Whether anything but a bar parts two cells of a row.
  bool has_separators = false;

 private:
  /// Outside the grid, a blank line is a row only if it has exactly a row's tabs.
  void add_outer_empty_rows(const TextLine& first, const TextLine& last) {
    const std::size_t width = rows.front().cells.size();
    const auto count_rows = [&](const auto& blank_lines) {
      const auto other = std::ranges::find_if_not(blank_lines, [&](std::string_view line) {
        return is_tab_row(line) && line.size() + 1 == width;
      });
      return static_cast<std::size_t>(other - blank_lines.begin());
    };
    const auto empty_row = [&](Place place) {
      return TextRow{.cells = std::vector(width, TextCell{"", place}), .end = place};
    };
    rows.insert(rows.begin(), count_rows(std::views::reverse(first.blank_above)),
                empty_row(first.start));
    rows.insert(rows.end(), count_rows(last.blank_below), empty_row(place_));
  }

  void split(const TextLine& line) {
    const std::size_t start = start_of_data(line.text);
    rest_ = std::string_view{line.text}.substr(start);
    place_ = line.place(start);
    quotes_ = has_bracketed_cells(rest_) ? "\"'[" : "\"'";
    semicolons_end_rows_ = count_words(rest_.substr(0, rest_.find(';'))) > 1;
    if (depth_ == 0) {
      last_ = Last::line_start;
    }
    for (auto tab = line.start.column; tabs_delimit_ && tab > 1; --tab) {
      delimit();
    }
    while (!rest_.empty()) {
      take();
    }
    if (depth_ == 0 && last_ == Last::delimiter && !row_.cells.empty()) {
      add("");
    }
    // Some writers give each number of an inner list a line of its own.
    if (depth_ < 2) {
      end_row();
    }
  }

  void take() {
    const char next = rest_.front();
    const std::size_t quote_end =
        is_one_of(next, quotes_) ? rest_.find(next == '[' ? ']' : next, 1) : std::string_view::npos;
    std::size_t length = 1;
    if (quote_end != std::string_view::npos) {
      std::string quoted{rest_.substr(1, quote_end - 1)};
      std::erase(quoted, ' ');
      add(std::move(quoted));
      length = quote_end + 1;
    } else if (is_one_of(next, punctuation)) {
      take_punctuation(next);
    } else {
      length = std::min(rest_.find_first_of(punctuation), rest_.size());
      add(std::string{rest_.substr(0, length)});
    }
    place_.column += count_characters(rest_.substr(0, length));
    place_.offset += length;
    rest_.remove_prefix(length);
  }

  void take_punctuation(char sign) {
    if (is_one_of(sign, opening_brackets) || is_one_of(sign, closing_brackets)) {
      depth_ = is_one_of(sign, opening_brackets) ? depth_ + 1 : std::max(depth_ - 1, 0);
      end_row();
      last_ = Last::bracket;
    } else if (sign == ';' && semicolons_end_rows_) {
      end_row();
      last_ = Last::bracket;
    } else if (sign == '|') {
      if (last_ == Last::bar) {
        add("");
      }
      if (!row_.cells.empty()) {
        row_.cells.back().is_before_bar = true;
      }
      last_ = Last::bar;
    } else if (!is_blank(sign) || (sign == '\t' && tabs_delimit_)) {
      delimit();
    } else {
      is_after_blank_ = true;
    }
  }

  void delimit() {
    if (last_ == Last::line_start || last_ == Last::delimiter) {
      add("");
    }
    last_ = Last::delimiter;
  }

  void add(std::string text) {
    if (++cells_ > 2 * most_cells_) {
      in_->fail_at(place_, concat("expected at most ", most_cells_, " cells, found more"));
    }
    has_separators |= !row_.cells.empty() && (last_ != Last::bar || is_after_blank_);
    row_.cells.push_back({.text = std::move(text), .place = place_});
    last_ = Last::cell;
    is_after_blank_ = false;
  }

  void end_row() {
    if (!row_.cells.empty()) {
      row_.end = place_;
      rows.push_back(std::exchange(row_, {}));
    }
  }

  enum class Last : std::uint8_t { line_start, cell, delimiter, bar, bracket };

  bool tabs_delimit_;
  int most_cells_;
  const Scanner* in_;
  std::string_view rest_;
  Place place_;
  std::string_view quotes_;
  bool semicolons_end_rows_ = false;
  int depth_ = 0;
  Last last_ = Last::line_start;
  bool is_after_blank_ = false;
  int cells_ = 0;
  TextRow row_;
};

bool any_cell(const TextRows& rows, const auto& passes) {
  return std::ranges::any_of(rows, [&](const TextRow& row) {
    return std::ranges::any_of(row.cells, [&](const TextCell& cell) { return passes(cell.text); });
  });
}

bool has_empty_field(const TextRows& rows) {
  return any_cell(rows, [](std::string_view text) { return text.empty(); });
}

bool has_empty_marks(const TextRows& rows) {
  return any_cell(rows, [](std::string_view text) {
    return !text.empty() && (!empty_mark_of(text).empty() || text == "o");
  });
}

/// Delimiters at the ends of rows are cells only if the grid leaves its empty cells empty.
TextRows without_padding(const TextRows& rows) {
  TextRows trimmed = rows;
  const bool has_marks = has_empty_marks(rows);
  for (TextRow& row : trimmed) {
    while (!row.cells.empty() && row.cells.back().text.empty()) {
      row.cells.pop_back();
      if (!has_marks) {
        break;
      }
    }
  }
  std::erase_if(trimmed, [](const TextRow& row) { return row.cells.empty(); });
  const bool fits = is_rectangular(trimmed) || !is_rectangular(rows);
  return fits && !has_empty_field(trimmed) ? trimmed : rows;
}

/// Whether the word cannot be one cell of a board with that many.
bool is_several_cells(std::string_view word, const GridSyntax& syntax, std::size_t cells) {
  if (syntax.has_walls && word.ends_with('_') && !word.starts_with('_')) {
    word.remove_suffix(1);
  }
  if (word.size() > 1 && is_digit(word.front()) && is_one_of(word.back(), syntax.suffixes)) {
    word.remove_suffix(1);
  }
  if (is_numeral(word)) {
    return word.front() != '-' && std::cmp_greater(parse_integer(word).value_or(INT64_MAX), cells);
  }
  return count_characters(word) > 1 && word != "null" && word != "None";
}

bool is_compact(const TextRows& rows, const GridSyntax& syntax) {
  if (std::ranges::all_of(rows, [](const TextRow& row) { return row.cells.size() == 1; })) {
    return any_cell(
        rows, [&](std::string_view word) { return is_several_cells(word, syntax, rows.size()); });
  }
  return syntax.has_walls && any_cell(rows, [&](std::string_view word) {
           return word.find('.') != std::string_view::npos &&
                  is_several_cells(word, syntax, SIZE_MAX);
         });
}

/// As in `["AAB", "..B"]`, or rows that were flattened onto one line.
bool is_list_of_rows(const TextRows& rows, const GridSyntax& syntax) {
  if (rows.size() != 1 || rows.front().cells.size() < 2 ||
      std::ranges::any_of(rows.front().cells, &TextCell::is_before_bar)) {
    return false;
  }
  const std::size_t length = rows.front().cells.front().text.size();
  return !any_cell(rows, [&](std::string_view word) { return word.size() != length; }) &&
         any_cell(rows, [&](std::string_view word) {
           return is_several_cells(word, syntax, rows.front().cells.size()) &&
                  empty_mark_of(word).empty() && (length > 2 || !is_numeral(word));
         });
}

void split_characters(TextRow& row, const GridSyntax& syntax, bool underscores_are_walls) {
  for (const TextCell& word : std::exchange(row.cells, {})) {
    Place place = word.place;
    for (std::string_view rest = word.text; !rest.empty(); ++place.column) {
      const std::string_view character = rest.substr(0, first_character(rest).length);
      const bool sticks =
          place.offset > word.place.offset &&
          ((underscores_are_walls && character == "_") ||
           (is_one_of(rest.front(), syntax.suffixes) && is_digit(row.cells.back().text.back())));
      if (!sticks) {
        row.cells.push_back({.text = "", .place = place});
      }
      row.cells.back().text += character;
      place.offset += character.size();
      rest.remove_prefix(character.size());
    }
    if (!row.cells.empty()) {
      row.cells.back().is_before_bar = word.is_before_bar;
    }
  }
}

}  // namespace

TextRows split_into_cells(std::span<const TextLine> lines, const GridSyntax& syntax,
                          const Scanner& in) {
  WordSplitter words{lines, false, syntax.longest_side, in};
  TextRows rows = without_padding(words.rows);
  const auto has_tab = [](const TextLine& line) {
    return line.starts_with_tab || is_one_of('\t', line.text);
  };
  // Tabs also align columns, so they leave empty cells only in a grid that marks none.
  if (!has_empty_marks(rows) && std::ranges::any_of(lines, has_tab)) {
    TextRows sheet = without_padding(WordSplitter{lines, true, syntax.longest_side, in}.rows);
    if (is_rectangular(sheet) && has_empty_field(sheet)) {
      return sheet;
    }
  }
  if (is_list_of_rows(rows, syntax)) {
    const TextRow list = std::move(rows.front());
    rows.clear();
    for (const TextCell& word : list.cells) {
      rows.push_back({.cells = {word}, .end = word.place});
    }
    words.has_separators = false;
  }
  if (!words.has_separators && is_compact(rows, syntax)) {
    const bool has_dots =
        any_cell(rows, [](std::string_view word) { return is_one_of('.', word); });
    for (TextRow& row : rows) {
      split_characters(row, syntax, syntax.has_walls && has_dots);
    }
  }
  return rows;
}

bool is_rectangular(const TextRows& rows) {
  return std::ranges::all_of(
      rows, [&](const TextRow& row) { return row.cells.size() == rows.front().cells.size(); });
}

std::string_view empty_mark_of(std::string_view text) {
  if (text.empty()) {
    return "an empty field";
  }
  for (const std::string_view mark : {".", "0", "_", "-", "?", "*"}) {
    if (text.find_first_not_of(mark) == std::string_view::npos) {
      return mark;
    }
  }
  for (const std::string_view mark : {"-1", "null", "None", "·"}) {
    if (text == mark) {
      return mark;
    }
  }
  return {};
}

}  // namespace quod
