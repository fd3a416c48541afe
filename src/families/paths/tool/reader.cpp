#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "core/text/numbers.hpp"
#include "core/text/text.hpp"
#include "core/text/utf8.hpp"
#include "families/paths/tool/format.hpp"
#include "families/paths/tool/row_text.hpp"

namespace quod::numbered {

namespace {

struct Header {
  std::int64_t height = 0;
  std::int64_t width = 0;
};

std::vector<std::string_view> split_at_separators(std::string_view text) {
  std::vector<std::string_view> words;
  while (!text.empty()) {
    const std::string_view word = text.substr(0, text.find_first_of(" \t,[](){}"));
    if (!word.empty()) {
      words.push_back(word);
    }
    text.remove_prefix(std::min(word.size() + 1, text.size()));
  }
  return words;
}

/// What the line says if it is the header. Only the lines after it can settle that.
std::optional<Header> as_header(const Line& line) {
  const std::vector<std::string_view> words = split_at_separators(line.text);
  if (words.size() != 2 || !is_digit(words[0].front()) || !is_digit(words[1].front())) {
    return std::nullopt;
  }
  const Header header{parse_integer(words[0]).value_or(0), parse_integer(words[1]).value_or(0)};
  return header.height > 0 && header.width > 0 ? std::optional{header} : std::nullopt;
}

Line take_line(Scanner& in) {
  constexpr std::size_t longest_line = 1U << 14U;
  const Place start = in.next_place();
  Line line{.text = std::string{in.peek_line(longest_line + 1)}, .start = start};
  if (line.text.size() > longest_line) {
    in.fail_at(start, concat("expected a row of at most ", longest_side, " cells and ",
                             longest_line, " bytes, found a longer one"));
  }
  const std::size_t length = line.text.find_last_not_of(" \t\r\v\f") + 1;
  if (in.strict() && (length == 0 || length < line.text.size())) {
    in.fail_at(line.place(length),
               length == 0 ? "expected a row, found an empty line"
                           : "expected the end of the line, found a blank or a carriage return");
  }
  line.text.resize(length);
  in.skip_line();
  in.end_line();
  return line;
}

/// Whether the rows that the first line announces are there, and what follows is no further row.
bool is_whole(std::span<const Line> lines, Scanner& in) {
  const std::optional<Header> header = lines.empty() ? std::nullopt : as_header(lines.front());
  if (in.strict() || !header || header->height != std::ssize(lines) - 1) {
    return false;
  }
  // Where rows have two cells, one more would turn the header into a row.
  if (header->width != 2 && in.source().is_typed() && in.would_wait()) {
    return true;
  }
  constexpr std::size_t enough_to_tell = 200;
  return !in.at_end() && !may_be_row(in.peek_line(enough_to_tell));
}

bool at_fence(Scanner& in) {
  return !in.strict() && (in.peek_line(3) == "```" || in.peek_line(3) == "~~~");
}

/// Leaves out the lines that hold only brackets.
std::vector<Line> take_lines(Scanner& in) {
  constexpr int most_bare_lines = 4 * longest_side;
  int bare_lines = 0;
  std::vector<Line> lines;
  while (!is_whole(lines, in) && !in.at_end() && !at_fence(in)) {
    Line line = take_line(in);
    if (split_at_separators(line.text).empty()) {
      if (++bare_lines > most_bare_lines) {
        in.fail_at(line.start, concat("expected at most ", most_bare_lines,
                                      " lines that hold only brackets, found more"));
      }
      continue;
    }
    const std::optional<Header> header = lines.empty() ? as_header(line) : std::nullopt;
    // Read as a row, the line could hold no number above that of a board two cells wide.
    if (header && std::max(header->height, header->width) > std::int64_t{2} * longest_side) {
      in.fail_at(line.start, concat("expected a height and a width from 1 to ", longest_side,
                                    ", found ", in_quotes(line.text)));
    }
    lines.push_back(std::move(line));
    if (lines.size() > longest_side + 1) {
      break;
    }
  }
  return lines;
}

bool is_compact(std::span<const Line> lines) {
  const auto is_cell = [](char mark) {
    return is_digit(mark) || mark == '.' || mark == 'x' || mark == 'X';
  };
  const auto is_dot_beside_cell = [&](char left, char right) {
    return (left == '.' && is_cell(right)) || (is_cell(left) && right == '.');
  };
  bool found = false;
  for (const Line& line : lines) {
    std::string text = line.text.substr(line.text.find_first_not_of(" \t"));
    if (std::ranges::any_of(text, is_separator)) {
      return false;
    }
    std::erase(text, '_');
    found = found || std::ranges::adjacent_find(text, is_dot_beside_cell) != text.end();
  }
  return found;
}

std::vector<Row> parse_rows(std::span<const Line> lines, Rule rule, const Scanner& in) {
  const bool compact = is_compact(lines);
  std::vector<Row> rows;
  rows.reserve(lines.size());
  for (const Line& line : lines) {
    rows.push_back(parse_row(line, rule, compact, in));
  }
  return rows;
}

void demand_width(std::span<const Row> rows, std::size_t width, std::string_view why,
                  const Scanner& in) {
  for (const Row& row : rows) {
    if (row.squares.size() != width) {
      in.fail_at(row.places[std::min(width, row.squares.size())],
                 concat("expected ", counted(width, "cell"), " in this row, ", why, ", found ",
                        row.squares.size()));
    }
  }
}

/// The rows under the header; empty if the first line is itself a row.
std::vector<Row> rows_under_header(std::span<const Line> lines, Rule rule, const Scanner& in) {
  const std::optional<Header> header = as_header(lines.front());
  if (!header || lines.size() == 1) {
    return {};
  }
  std::vector<Row> rows = parse_rows(lines.subspan(1), rule, in);
  const bool all_there = std::ssize(rows) == header->height;
  if (rows.front().squares.size() == 2 && !is_compact(lines.subspan(1)) &&
      !(all_there && header->width == 2)) {
    return {};
  }
  demand_width(rows, static_cast<std::size_t>(header->width), "as the header says", in);
  if (!all_there) {
    in.fail_at(std::ssize(rows) < header->height ? rows.back().places.back()
                                                 : rows[header->height].places.front(),
               concat("expected ", counted(header->height, "row"), ", as the header says, found ",
                      rows.size()));
  }
  return rows;
}

void warn_of_flattened_matrix(std::span<const Line> lines, const Scanner& in) {
  for (const Line& line : lines) {
    const std::size_t opening = line.text.find_first_of("[({", line.text.find_first_of("])}"));
    if (opening != std::string::npos) {
      in.warn_at(line.place(opening), "this line is read as one row: brackets start no new one");
      return;
    }
  }
}

}  // namespace

Puzzle read_puzzle(Rule rule, Scanner& in) {
  const Place start = in.next_place();
  const std::vector<Line> lines = take_lines(in);
  if (lines.empty()) {
    in.fail_at(start, "expected a row of cells, found none");
  }
  std::vector<Row> rows = rows_under_header(lines, rule, in);
  std::string_view aside;
  if (rows.empty()) {
    rows = parse_rows(lines, rule, in);
    demand_width(rows, rows.front().squares.size(), "as in the first", in);
    aside = as_header(lines.front())
                ? " (the first line is read as a row, as no board of that size follows it)"
                : "";
  }
  if (rows.size() > longest_side) {
    in.fail_at(rows[longest_side].places.front(),
               concat("expected at most ", longest_side, " rows, found more"));
  }
  if (rows.front().squares.empty()) {
    in.fail_at(rows.front().places.back(), "expected a cell, found the end of the line");
  }
  warn_of_flattened_matrix(lines, in);

  std::vector<Square> squares;
  for (const Row& row : rows) {
    squares.insert(squares.end(), row.squares.begin(), row.squares.end());
  }
  Puzzle puzzle{.rule = rule,
                .board = {static_cast<int>(rows.size()),
                          static_cast<int>(rows.front().squares.size()), std::move(squares)}};
  if (const std::optional<Flaw> flaw = flaw_of(puzzle)) {
    in.fail_at(rows[flaw->cell.row].places[flaw->cell.column], concat(flaw->cause, aside));
  }
  return puzzle;
}

bool may_be_row(std::string_view line) {
  const auto is_no_cell = [](char byte) {
    return (is_letter(byte) && byte != 'x' && byte != 'X') || (byte & 0x80) != 0;
  };
  const auto is_word = [&](std::string_view word) {
    return count_characters(word) > 1 && std::ranges::any_of(word, is_no_cell);
  };
  const std::vector<std::string_view> words = split_at_separators(line);
  const auto is_cell = [](std::string_view word) {
    return word.starts_with('.') || word == "0" || word == "-1" || word == "x" || word == "X";
  };
  return std::ranges::none_of(words, is_word) || std::ranges::any_of(words, is_cell) ||
         is_digit(words.front().front());
}

}  // namespace quod::numbered
